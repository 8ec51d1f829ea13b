import type { LessonScript } from '../../../core/coach/lesson.ts';
import { unwrap } from '../../../core/rules/result.ts';
import type { TrailsOptions } from '../options.ts';
import { type Trails, trails } from '../rules.ts';

const options: TrailsOptions = { columns: 6, rows: 6, flags: 4, race: false, difficulty: 'easy' };

/** Deals a camp on f5 and a ridge between the flags on e2 and a2. The nearest flag, on d4, is the wrong one to start with. */
const SEED = 'lesson 1613';

/** The learner's stretch of the best route, and the one that is then run for them. */
const stretches = [
  ['f4'],
  ['f3 f2'],
  ['e2'],
  ['e3 e4'],
  ['d4 c4 b4 a4', 'a3 a2 a3 a4 a5'],
  ['b5 c5 d5 e5 f5'],
] as const;

const steps = stretches.map(([move, ...replies]) => ({
  cells: unwrap(trails.parseMove(move, options)).slice(-1),
  moves: [move],
  replies,
}));

export const lesson: LessonScript<Trails> = { options, seed: SEED, seat: 0, steps };

import type { LessonScript } from '../../../core/coach/lesson.ts';
import { unwrap } from '../../../core/rules/result.ts';
import { RED } from '../board.ts';
import { summit, type Vertex, vertex } from '../rules.ts';

/** The moves that each step accepts, and Yellow's replies: home, a power, a leap, the wait, and its reward. */
const SCRIPT: readonly (readonly [moves: string, replies?: string])[] = [
  ['a10', 'j10 i9 h9'],
  ['a9'],
  ['b9', 'h8 g7 *f6'],
  ['*i10'],
  ['a8 b8 c9 b10 h10', 'e5 *d4'],
  ['*c3'],
  ['b2'],
  ['a1'],
];

const steps = SCRIPT.map(([accepted, replies]) => {
  const moves = accepted.split(' ');
  const cells = moves.map((move) => unwrap(vertex.parseMove(move, summit)).vertex);
  return { cells, moves, replies: replies?.split(' ') ?? [] };
});

/** The seed deals the hands that the script needs. */
export const lesson: LessonScript<Vertex> = { options: summit, seed: 'lesson 274', seat: RED, steps };

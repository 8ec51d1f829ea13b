import type { Match } from '../../../core/match/match.ts';
import {
  type Allowance,
  between,
  quantile,
  trialCount,
  trialRandom,
} from '../../../core/puzzles/target-setting.ts';
import type { TargetSetter, Targets } from '../../../core/puzzles/targets.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { type Line, loadBeam } from '../kernel/beam.ts';
import { CLEARING_BONUS, type ClearOut } from '../rules.ts';
import { clears } from '../solver/line.ts';
import { carelessScore } from './careless.ts';

/** The solver's sweeps are kept narrow, since what only a wide one finds is no fair target for a person. */
const WIDTHS = [4, 8, 16, 32, 64];
const SWEEP_SEEDS = 1 << 30;

/** Where the third star lies on the way to the solver's score, and the second on the way to the third. */
const THIRD_STAR = 0.8;
const SECOND_STAR = 0.45;

/** The work allowed for careless games, in tiles. */
const ALLOWANCE: Allowance = { work: 2500, fewest: 9, most: 41 };

export interface Assessment {
  readonly targets: Targets;
  /** What each of the solver's sweeps found. */
  readonly lines: readonly Line[];
}

/** Rounded down to about two figures, which count from the bonus where it is part of the score. */
function readable(score: number, bonus: number): number {
  const points = score < bonus ? score : score - bonus;
  const step = [1000, 100, 50, 10, 5].find((size) => points >= 10 * size) ?? 1;
  return Math.floor(score / step) * step;
}

/** The targets for a careless score and the solver's, which holds a `bonus` if clearing is asked for. */
function spread(careless: number, solver: number, bonus: number): Targets {
  const three = readable(between(clamp(careless, bonus, solver), solver, THIRD_STAR), bonus);
  const under = (harder: number, score: number): number =>
    readable(clamp(score, Math.min(1, three), harder - 1), bonus);
  // Whoever empties the board has earned a star, however easily it empties.
  const first = bonus > 0 ? Math.min(careless, bonus) : careless;
  // Large groups earn the second star without clearing, unless a careless player's are nearly as large.
  const points = first < bonus ? three - bonus : three;
  const second = first < bonus && points < 2 * first ? bonus : between(first, points, SECOND_STAR);
  const two = under(three, Math.max(second, first + 1));
  return [under(two, first), two, three];
}

export async function assess(start: Match<ClearOut>): Promise<Assessment> {
  const { board } = start.state;
  const random = trialRandom(start.seed);
  const beam = await loadBeam();
  const lines = WIDTHS.flatMap(
    (width) => beam(board, { goal: 'points', width, seed: random.below(SWEEP_SEEDS) }).line ?? [],
  );
  const length = trialCount(ALLOWANCE, board.tiles.length);
  const careless = quantile(
    Array.from({ length }, () => carelessScore(board, random)),
    1 / 2,
  );

  const clearing = lines.filter((line) => clears(board, line));
  const cleared = clearing.map(({ score }) => score);
  if (2 * clearing.length > lines.length)
    return { targets: spread(careless, quantile(cleared, 1 / 2), CLEARING_BONUS), lines };
  // A board that most sweeps fail to clear is judged on points alone.
  const points = lines.map((line) => line.score - (clearing.includes(line) ? CLEARING_BONUS : 0));
  return { targets: spread(careless, Math.max(...points), 0), lines };
}

export const targets: TargetSetter<ClearOut> = async (start) => (await assess(start)).targets;

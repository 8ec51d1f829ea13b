import type { Threads } from '../../../core/workers/helper.ts';
import { type Board, groupsOf } from '../board.ts';
import type { Beam, Line, Sweep } from '../kernel/beam.ts';
import { CLEARING_BONUS } from '../rules.ts';
import type { Budget } from './budget.ts';
import { clears, follow } from './line.ts';
import { Sweeper } from './sweeper.ts';

export interface Plan extends Line {
  /** No line scores more. */
  readonly proven: boolean;
}

// The shares of what is left of the budget that each kind of sweep takes.
const TRIAL_SHARE = 0.04;
const MAIN_SHARE = 0.65;
const CLEARING_SHARE = 0.15;
const ENDING_SHARE = 0.45;
/** After the main sweep, each further one takes this much more of the best line for granted. */
const ENDING_STEP = 0.15;
const LAST_CRUMB = 0.01;

/** The best line found within a budget, and never worse than `known`. It is checked by replay through the rules. */
export async function bestLine(
  beam: Beam,
  board: Board,
  budget: Budget,
  { known, helpers = [] }: Threads & { readonly known?: Line | undefined } = {},
): Promise<Plan> {
  const sweeper = new Sweeper(beam, budget);
  let best: Line = known ?? { moves: [], score: -1 };

  /** Searches on from the first moves of the best line. True if nothing better lies that way. */
  async function improve(kept: number, goal: Sweep['goal'], share: number): Promise<boolean> {
    const opening = best.moves.slice(0, kept);
    const start = follow(board, opening);
    const sweeps = await sweeper.sweepWith(helpers, start.board, goal, share);
    for (const { line } of sweeps) {
      const score = line && (goal === 'points' ? line : follow(start.board, line.moves)).score + start.score;
      if (line && score !== undefined && score > best.score)
        best = { moves: [...opening, ...line.moves], score };
    }
    return sweeps.some(({ exhaustive }) => exhaustive);
  }

  let proven = false;
  for (const share of [0, TRIAL_SHARE, MAIN_SHARE])
    proven ||= (share === 0 || sweeper.left > 0) && (await improve(0, 'points', share));
  // A sweep that ignores points brings little more than the bonus, so it helps only where little else is won.
  const needsBonus = best.score < 2 * CLEARING_BONUS && !clears(board, best);
  if (!proven && sweeper.left > 0 && needsBonus) await improve(0, 'clear', CLEARING_SHARE);
  for (let kept = 0; !proven && sweeper.left > LAST_CRUMB; ) {
    kept = (kept + Math.ceil(best.moves.length * ENDING_STEP)) % best.moves.length;
    const exhaustive = await improve(kept, 'points', ENDING_SHARE);
    proven = exhaustive && kept === 0;
    // Once an ending is known to be the best, any time that is left goes into a fresh start.
    if (exhaustive) kept = best.moves.length - Math.ceil(best.moves.length * ENDING_STEP);
  }

  const end = follow(board, best.moves);
  if (groupsOf(end.board).length > 0 || (best.moves.length > 0 && end.score !== best.score)) {
    throw new Error(`The rules do not bear out the line found for ${board.tiles}`);
  }
  return { ...best, proven };
}

/** Whether a board can be emptied: true with a line replayed, false after trying all, else undefined. */
export function canBeCleared(beam: Beam, board: Board, budget: Budget): boolean | undefined {
  const sweeper = new Sweeper(beam, budget);
  for (const share of [0, TRIAL_SHARE, 1]) {
    const { line, exhaustive } = sweeper.sweep(board, 'clear', share);
    if (line && clears(board, line)) return true;
    if (exhaustive) return false;
    if (sweeper.left <= 0) break;
  }
  return undefined;
}

import { clamp } from '../../../core/rules/numbers.ts';
import type { Helper } from '../../../core/workers/helper.ts';
import { type Board, countTiles } from '../board.ts';
import { type Beam, loadBeam, MAX_WIDTH, type Sweep, type Swept } from '../kernel/beam.ts';
import { plain, type Style, varied } from '../kernel/styles.ts';
import type { Budget } from './budget.ts';

const FIRST_WIDTH = 4;
/** A sweep has a layer for each tile, and tries about so many moves of each position. */
const MOVES_PER_LAYER = 7;

/** A narrower sweep is over before a helper has answered. */
const HELPED_FROM = 100;

interface SharedSweep extends Pick<Sweep, 'goal' | 'width' | 'seed'> {
  readonly board: Board;
  readonly ms: number;
}

/** Variety is priced in points, which a sweep that only clears does not count. */
const styles: Readonly<Record<Sweep['goal'], Style>> = { points: varied, clear: plain };

/** Sweeps within one budget, each as wide as its share allows at the pace of the one before. */
export class Sweeper {
  private readonly beam: Beam;
  private readonly budget: Budget;
  private readonly started = performance.now();
  private work = 0;
  /** The share of the budget that one position takes. */
  private pace = Infinity;

  constructor(beam: Beam, budget: Budget) {
    this.beam = beam;
    this.budget = budget;
  }

  get left(): number {
    return 1 - this.budget(this.work);
  }

  widthFor(board: Board, share: number): number {
    const workPerWidth = MOVES_PER_LAYER * Math.max(1, countTiles(board));
    return clamp((share * this.left) / this.pace / workPerWidth, FIRST_WIDTH, MAX_WIDTH);
  }

  sweep(board: Board, goal: Sweep['goal'], share: number): Swept {
    const before = this.left;
    const isLate = (work: number): boolean => this.budget(this.work + work) >= 1;
    const width = this.widthFor(board, share);
    const swept = this.beam(board, { goal, width, seed: this.work, style: styles[goal], isLate });
    this.work += swept.work;
    if (swept.work > 0) this.pace = Math.max(before - this.left, Number.EPSILON) / swept.work;
    return swept;
  }

  /** Each helper sweeps as wide, with another sample of the moves. */
  async sweepWith(
    helpers: readonly Helper[],
    board: Board,
    goal: Sweep['goal'],
    share: number,
  ): Promise<Swept[]> {
    const width = this.widthFor(board, share);
    if (helpers.length === 0 || width < HELPED_FROM) return [this.sweep(board, goal, share)];
    const ms = ((performance.now() - this.started) * this.left) / (1 - this.left);
    const theirs = helpers.map((help, index) =>
      help<Swept>({ board, goal, width, seed: this.work + 1 + index, ms } satisfies SharedSweep),
    );
    // The jobs must be on their way before this thread is busy.
    const own = new Promise((resolve) => setTimeout(resolve)).then(() => this.sweep(board, goal, share));
    return Promise.all([own, ...theirs]);
  }
}

/** A helper's side. */
export async function help({ board, ms, ...sweep }: SharedSweep, stop?: () => boolean): Promise<Swept> {
  const deadline = performance.now() + ms;
  const beam = await loadBeam();
  return beam(board, {
    ...sweep,
    style: styles[sweep.goal],
    isLate: () => performance.now() > deadline || stop?.() === true,
  });
}

import { shared } from '../../../core/bots/kernel.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Position } from '../rules.ts';
import { sidesOf } from './bitboard.ts';
import { CERTAIN, type Host, type Kernel, loadWeights, setWeights, startKernel } from './kernel.ts';
import { countEmpties } from './positions.ts';
import { candidatesIn, type ScoredMove, searchStage, withLine } from './root.ts';
import { stagesFor } from './stages.ts';

/** The search ends at whichever limit comes first. With none, it solves the position. */
export interface Limits {
  /** In moves. A depth of at least the number of empty squares solves the position. */
  readonly depth?: number | undefined;
  readonly nodes?: number | undefined;
  readonly ms?: number | undefined;
  /** How many of the best moves to score: 1 unless given, and `Infinity` for all. */
  readonly lines?: number | undefined;
  /** Asked every few thousand nodes. */
  readonly stop?: (() => boolean) | undefined;
}

export type { ScoredMove };

export interface Analysis {
  /** Best first, and never empty. */
  readonly moves: readonly ScoredMove[];
  readonly depth: number;
  /** The scores are those of perfect play. */
  readonly exact: boolean;
  readonly nodes: number;
}

/** 2^20 entries take 32 MB. */
const LARGEST_TABLE_BITS = 20;
const SMALLEST_TABLE_BITS = 10;
/** A stage that starts after this share of the allowance would seldom finish even its first move. */
export const LAST_START = 0.6;

/** Tells, given the nodes searched, whether a share of an allowance that starts now has been used. */
export function watch({
  nodes = Infinity,
  ms = Infinity,
  stop,
}: Limits): (share: number, searched: number) => boolean {
  const started = performance.now();
  return (share, searched) =>
    searched >= share * nodes || performance.now() - started >= share * ms || stop?.() === true;
}

/** Searches one position at a time. What it learns stays in its hash table until `forget`. */
export class Engine {
  readonly kernel: Kernel;
  readonly host: Host;
  /** The work that the hash table suits. */
  expectedNodes = Infinity;

  private constructor(kernel: Kernel, host: Host) {
    this.kernel = kernel;
    this.host = host;
  }

  /** An engine of its own, with the given weights or else those that ship. */
  static async start(weights?: Uint8Array): Promise<Engine> {
    const host: Host = { mustStop: () => false };
    const [kernel, chosen] = await Promise.all([startKernel(host), weights ?? loadWeights()]);
    const engine = new Engine(kernel, host);
    setWeights(engine.kernel, chosen);
    engine.forget();
    return engine;
  }

  /** Makes the next search independent of all before it, with a table that suits about `nodes` of work. */
  forget(nodes = Infinity): void {
    const bits = Math.ceil(Math.log2(nodes / 16));
    this.expectedNodes = nodes;
    this.kernel.forget(clamp(bits, SMALLEST_TABLE_BITS, LARGEST_TABLE_BITS));
  }

  /**
   * Yields a better analysis after each depth: at least one, however tight the limits.
   * A team's leader passes a `kernel` that calls the others in.
   */
  *deepen(
    { discs, mover }: Position,
    limits: Limits = {},
    kernel: Kernel = this.kernel,
  ): Generator<Analysis> {
    let candidates = candidatesIn(kernel, sidesOf(discs, mover ?? 0));
    if (candidates.length === 0) throw new Error('There is no move to search for');
    const lines = clamp(limits.lines ?? 1, 1, candidates.length);
    const isPast = watch(limits);

    kernel.begin();
    for (const stage of stagesFor(limits, countEmpties(discs))) {
      this.host.mustStop = (searched) => isPast(1, searched);
      const finished = searchStage(kernel, candidates, stage, lines);
      const isWhole = finished.length === candidates.length;
      // Part of a stage still counts if it has found a move that beats the favourite.
      if (!isWhole && (lines > 1 || (finished[0] ?? itemAt(candidates, 0)).square === candidates[0]?.square))
        return;
      candidates = finished;
      const exact = isWhole && stage.caution === CERTAIN;
      const moves = candidates.slice(0, lines).map((candidate) => withLine(kernel, candidate, stage, exact));
      yield { moves, depth: stage.depth, exact, nodes: kernel.nodeCount() };
      if (!isWhole || isPast(LAST_START, kernel.nodeCount())) return;
    }
  }

  /** The last analysis of `deepen`, with the nodes of the whole search. */
  analyse(position: Position, limits: Limits = {}): Analysis {
    const analyses = [...this.deepen(position, limits)];
    return { ...itemAt(analyses, analyses.length - 1), nodes: this.kernel.nodeCount() };
  }
}

/** The engine that bots and the coach share. A failed download is tried again on the next call. */
export const loadEngine: () => Promise<Engine> = shared(() => Engine.start());

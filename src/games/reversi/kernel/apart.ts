// A search by threads that cannot share memory. One takes the favourite move, and the others the rest.
import { clamp } from '../../../core/rules/numbers.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Helper } from '../../../core/workers/helper.ts';
import type { Position } from '../rules.ts';
import { sidesOf } from './bitboard.ts';
import { type Analysis, type Engine, LAST_START, type Limits, watch } from './engine.ts';
import { CERTAIN, DISC, INFINITE } from './kernel.ts';
import { countEmpties } from './positions.ts';
import { type Candidate, candidatesIn, type ScoredMove, searchStage, withLine } from './root.ts';
import { type Stage, stagesFor } from './stages.ts';

/** One thread's part of a stage. */
export interface Share {
  readonly candidates: readonly Candidate[];
  readonly stage: Stage;
  readonly lines: number;
  /** Moves that score no more are of no interest. */
  readonly lowest: number;
  readonly limits: Pick<Limits, 'nodes' | 'ms'>;
  /** Given with a search's first share, to clear the hash table. */
  readonly expectedNodes?: number | undefined;
}

interface Searched {
  /** Those that were finished, best first. */
  readonly candidates: readonly Candidate[];
  readonly moves: readonly ScoredMove[];
  /** Since the first share. */
  readonly nodes: number;
}

/** The depth at which the moves are ranked and dealt. Each stays with its thread, whose table knows it. */
const DEALT_AT = 6;
/** How far a stage's scores are expected to fall, at most. If they fall further it is searched again. */
const FALL = 1.5 * DISC;

export function searchShare({ kernel, host }: Engine, share: Share, stop?: () => boolean): Searched {
  const { stage, lines, lowest } = share;
  const isPast = watch({ ...share.limits, stop });
  host.mustStop = (searched) => isPast(1, searched);
  const candidates = searchStage(kernel, share.candidates, stage, lines, lowest);
  const exact = stage.caution === CERTAIN && !kernel.wasStopped();
  const best = candidates.filter(({ score }) => score > lowest).slice(0, lines);
  const moves = best.map((candidate) => withLine(kernel, candidate, stage, exact));
  return { candidates, moves, nodes: kernel.nodeCount() };
}

function dealt(ranked: readonly Candidate[], threads: number): (readonly Candidate[])[] {
  const hands = Array.from({ length: threads - 1 }, (_, thread) =>
    ranked.slice(1).filter((_, rank) => rank % (threads - 1) === thread),
  );
  return [ranked.slice(0, 1), ...hands];
}

/** Each thread has the whole of the limits. */
export async function* deepenApart(
  engine: Engine,
  helpers: readonly Helper[],
  position: Position,
  whole: Limits,
): AsyncGenerator<Analysis> {
  const { depth, lines: wanted = 1, nodes, ms = Infinity, stop } = whole;
  const deadline = performance.now() + ms;
  const isPast = watch({ nodes, ms, stop });
  const first = engine.analyse(position, { depth: Math.min(depth ?? Infinity, DEALT_AT), lines: Infinity });
  const lines = clamp(wanted, 1, first.moves.length);
  let moves = first.moves.slice(0, lines);
  yield { ...first, moves };

  const all = candidatesIn(engine.kernel, sidesOf(position.discs, position.mover ?? 0));
  const ranked = first.moves.flatMap(({ square, score }) =>
    all
      .filter((candidate) => candidate.square === square)
      .map((found) => ({ ...found, score: score * DISC })),
  );
  let hands = dealt(ranked, 1 + helpers.length);
  let expectedNodes: number | undefined = engine.expectedNodes;

  async function searchAll(stage: Stage, lowest: number): Promise<Searched[]> {
    const limits = { nodes, ms: deadline - performance.now() };
    const shares = hands.map((candidates) => ({ candidates, stage, lines, lowest, limits, expectedNodes }));
    expectedNodes = undefined;
    // The shares must be on their way before this thread is busy.
    const own = new Promise((resolve) => setTimeout(resolve)).then(() =>
      searchShare(engine, itemAt(shares, 0), stop),
    );
    return Promise.all([own, ...helpers.map((help, index) => help<Searched>(itemAt(shares, 1 + index)))]);
  }

  const stages = stagesFor(whole, countEmpties(position.discs));
  for (let next = stages.findIndex((stage) => stage.depth > DEALT_AT), fall = FALL; stages[next]; ) {
    const stage = itemAt(stages, next);
    const results = await searchAll(stage, Math.max(-INFINITE, DISC * itemAt(moves, lines - 1).score - fall));
    const finished = results.flatMap(({ candidates }) => candidates);
    const best = results.flatMap((result) => result.moves).sort((a, b) => b.score - a.score);
    const isWhole = finished.length === ranked.length;
    // Part of a stage still counts if the favourite is in it.
    const counts = isWhole || (lines === 1 && finished.some(({ square }) => square === moves[0]?.square));
    hands = results.map(({ candidates }) => candidates);
    if (counts && best.length >= lines) {
      moves = best.slice(0, lines);
      const exact = isWhole && stage.caution === CERTAIN;
      yield {
        moves,
        depth: stage.depth,
        exact,
        nodes: results.reduce((sum, result) => sum + result.nodes, 0),
      };
      if (isPast(LAST_START, Math.max(...results.map((result) => result.nodes)))) return;
      fall = FALL;
      next++;
    } else fall *= 3;
    if (!isWhole) return;
  }
}

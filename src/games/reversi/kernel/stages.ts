import type { Limits } from './engine.ts';
import { CERTAIN } from './kernel.ts';

/** One round of iterative deepening. A depth of all the empty squares solves the position. */
export interface Stage {
  readonly depth: number;
  readonly caution: number;
}

const MIDGAME_CAUTION = 0;
/** With fewer empty squares than this, pruned solves save the exact one nothing. */
const PRUNED_SOLVES_FROM = 19;

/** The way to an exact score: the midgame search stops `within` moves of the end, and pruned solves follow. */
const QUICKEST = { within: 13, cautions: [1] };
/** A search that may be cut short plays on its last whole stage, so it takes smaller steps. */
const GRADUAL = { within: 11, cautions: [0, 2] };

/** The stages of a search. The first is always so quick that it cannot be stopped. */
export function stagesFor({ depth: limit, nodes, ms }: Limits, empties: number): Stage[] {
  const { within, cautions } = nodes === undefined && ms === undefined ? QUICKEST : GRADUAL;
  const depth = Math.max(1, Math.floor(limit ?? Infinity));
  const solves = depth >= empties;
  const deepest = solves ? Math.max(1, empties - within) : depth;
  const stages = Array.from({ length: deepest }, (_, index) => ({
    depth: index + 1,
    caution: MIDGAME_CAUTION,
  }));
  if (!solves) return stages;
  const pruned = empties >= PRUNED_SOLVES_FROM ? cautions : [];
  return [...stages, ...[...pruned, CERTAIN].map((caution) => ({ depth: empties, caution }))];
}

import { CERTAIN } from './kernel.ts';

/** One round of iterative deepening. A depth of all the empty squares solves the position. */
export interface Stage {
  readonly depth: number;
  readonly caution: number;
}

const MIDGAME_CAUTION = 0;
/** Within this many moves of the end, a pruned solve costs less than a deeper search. */
const SOLVED_SOONER_WITHIN = 13;
/** With fewer empty squares than this, a pruned solve saves the exact one nothing. */
const PRUNED_SOLVE_FROM = 19;
const SOLVING_CAUTION = 1;

/** The stages up to a depth. The first is always so quick that it cannot be stopped. */
export function stagesUpTo(limit: number | undefined, empties: number): Stage[] {
  const depth = Math.max(1, Math.floor(limit ?? Infinity));
  const solves = depth >= empties;
  const deepest = solves ? Math.max(1, empties - SOLVED_SOONER_WITHIN) : depth;
  const stages = Array.from({ length: deepest }, (_, index) => ({
    depth: index + 1,
    caution: MIDGAME_CAUTION,
  }));
  if (!solves) return stages;
  const cautions = empties >= PRUNED_SOLVE_FROM ? [SOLVING_CAUTION, CERTAIN] : [CERTAIN];
  return [...stages, ...cautions.map((caution) => ({ depth: empties, caution }))];
}

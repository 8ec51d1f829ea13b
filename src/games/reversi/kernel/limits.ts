import type { Limits } from './engine.ts';

/** A little under what one core of an AMD EPYC searches in a millisecond. */
const MIDGAME_NODES_PER_MS = 9000;
const ENDGAME_NODES_PER_MS = 20_000;
/** From this many empty squares, most of a search is spent in the solver, whose nodes are cheaper. */
const ENDGAME_FROM = 24;
const GRACE_MS = 100;

/** Time as a fixed amount of work, so that results repeat. The clock only stops a slower device. */
export function limitsFor(ms: number, empties: number): Limits & { readonly nodes: number } {
  return {
    nodes: ms * (empties <= ENDGAME_FROM ? ENDGAME_NODES_PER_MS : MIDGAME_NODES_PER_MS),
    ms: ms + GRACE_MS,
  };
}

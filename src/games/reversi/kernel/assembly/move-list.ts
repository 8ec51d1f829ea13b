// The moves of the positions along the line being searched: one list for each number of empty squares.

@unmanaged
export class Move {
  /** The late endgame fills this in place of `flips`. */
  bothFlips: v128;
  flips: u64;
  /** Where ordering has worked them out, the replies. */
  replies: u64;
  /** The lowest is tried first. */
  rank: i32;
  square: i32;
}

export const MOVE_BYTES = 48;
const LIST_BYTES = 40 * MOVE_BYTES;
const LISTS = memory.data(65 * LIST_BYTES, 64);

/** @inline */
export function listAt(empties: i32): usize {
  return LISTS + empties * LIST_BYTES;
}

/** @inline */
export function moveAt(address: usize): Move {
  return changetype<Move>(address);
}

export const TAKEN = i32.MAX_VALUE;

/** The best move not yet taken from a list. Most searches stop after one or two, so none is sorted. @inline */
export function takeBest(list: usize, end: usize): Move {
  let best = list;
  let bestRank = moveAt(list).rank;
  for (let at = list + MOVE_BYTES; at < end; at += MOVE_BYTES) {
    const rank = moveAt(at).rank;
    best = select<usize>(at, best, rank < bestRank);
    bestRank = min(rank, bestRank);
  }
  moveAt(best).rank = TAKEN;
  return moveAt(best);
}

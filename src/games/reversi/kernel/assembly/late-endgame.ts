// The solver for about a dozen empty squares: moves that leave the fewest replies go first,
// and results are kept in a cache small enough to stay near the processor.
import { count, emptyCount, finalScore, firstOf, movesOf, quadrantOf } from './board.ts';
import { countNode } from './effort.ts';
import { NO_SCORE, solveByParity } from './last-squares.ts';
import { CORNERS } from './masks.ts';
import { listAt, MOVE_BYTES, moveAt, takeBest } from './move-list.ts';
import { bothFlips, bothMoves, plain, withMove } from './rotated.ts';
import { scoreCeiling } from './stability.ts';
import { hashOf } from './table.ts';

export const LATE_UP_TO = 12;
const BY_PARITY_UP_TO = 6;
const REPLY_RANK = 16;
const PARITY_RANK = 6;

@unmanaged
class Bounds {
  own: u64;
  other: u64;
  lower: i32;
  upper: i32;
}

/** Each number of empty squares has its own shelf, so that cheap results never push out dear ones. */
const SHELF_BITS = 13;
const BOUNDS_BYTES = 24;
const CACHE_BYTES = ((LATE_UP_TO - BY_PARITY_UP_TO) << SHELF_BITS) * BOUNDS_BYTES;
const CACHE = heap.alloc(CACHE_BYTES);

/** @inline */
function placeInCache(own: u64, other: u64, empties: i32): Bounds {
  const place = ((LATE_UP_TO - empties) << SHELF_BITS) + i32(hashOf(own, other) >> (64 - SHELF_BITS));
  return changetype<Bounds>(CACHE + place * BOUNDS_BYTES);
}

export function forgetLateEndgames(): void {
  memory.fill(CACHE, 0, CACHE_BYTES);
}

/** Replies, with a corner counted twice. @inline */
export function freedomOf(replies: u64): i32 {
  return count(replies) + count(replies & CORNERS);
}

// biome-ignore format: the board
const SQUARE_RANKS = memory.data<u8>([
  0, 7, 2, 3, 3, 2, 7, 0,
  7, 9, 6, 5, 5, 6, 9, 7,
  2, 6, 3, 4, 4, 3, 6, 2,
  3, 5, 4, 4, 4, 4, 5, 3,
  3, 5, 4, 4, 4, 4, 5, 3,
  2, 6, 3, 4, 4, 3, 6, 2,
  7, 9, 6, 5, 5, 6, 9, 7,
  0, 7, 2, 3, 3, 2, 7, 0,
]);

/** Lists the moves, and returns the end of the list. @inline */
function listMoves(own: v128, other: v128, moves: u64, odd: u64, list: usize): usize {
  let end = list;
  for (let left = moves; left; left &= left - 1, end += MOVE_BYTES) {
    const square = firstOf(left);
    const flips = bothFlips(own, other, square);
    const replies = bothMoves(v128.xor(other, flips), withMove(own, flips, square));
    const move = moveAt(end);
    move.square = square;
    move.bothFlips = flips;
    move.replies = replies;
    const isOdd = i32(odd >> square) & 1;
    move.rank = REPLY_RANK * freedomOf(replies) + <i32>load<u8>(square, SQUARE_RANKS) - PARITY_RANK * isOdd;
  }
  return end;
}

export function solveLate(ownBoth: v128, otherBoth: v128, alpha: i32, odd: u64, moves: u64): i32 {
  const own = plain(ownBoth);
  const other = plain(otherBoth);
  const empties = emptyCount(own, other);
  if (empties <= BY_PARITY_UP_TO) return solveByParity(own, other, alpha, odd, moves);
  countNode();
  if (!moves) {
    const replies = movesOf(other, own);
    return replies ? -solveLate(otherBoth, ownBoth, -alpha - 1, odd, replies) : finalScore(own, other);
  }
  const cached = placeInCache(own, other, empties);
  if (cached.own === own && cached.other === other) {
    if (cached.lower > alpha) return cached.lower;
    if (cached.upper <= alpha) return cached.upper;
  }
  const ceiling = scoreCeiling(own, other, alpha);
  if (ceiling <= alpha) return ceiling;

  const list = listAt(empties);
  const end = listMoves(ownBoth, otherBoth, moves, odd, list);
  let best = NO_SCORE;
  for (let left = count(moves); left > 0 && best <= alpha; left--) {
    const move = takeBest(list, end);
    const mover = v128.xor(otherBoth, move.bothFlips);
    const waiter = withMove(ownBoth, move.bothFlips, move.square);
    best = max(best, -solveLate(mover, waiter, -alpha - 1, odd ^ quadrantOf(move.square), move.replies));
  }
  cached.own = own;
  cached.other = other;
  cached.lower = best > alpha ? best : -64;
  cached.upper = best > alpha ? 64 : best;
  return best;
}

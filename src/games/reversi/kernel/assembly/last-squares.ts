// The solver for the last few empty squares, where ordering moves costs more than it saves.
// Like the rest of the solver it counts in whole discs and asks only whether the score is above
// `alpha`: the answer is a lower bound if it is, and an upper bound if it is not.
import {
  bit,
  count,
  emptyCount,
  finalScore,
  firstOf,
  flipsOf,
  lastFlipCount,
  movesOf,
  neighboursOf,
  quadrantOf,
} from './board.ts';
import { countNode } from './effort.ts';
import { CORNERS } from './masks.ts';
import { scoreCeiling } from './stability.ts';

export const NO_SCORE = -65;

/** @inline */
function solveOne(own: u64, square: i32, alpha: i32): i32 {
  countNode();
  const flipped = lastFlipCount(own, square);
  const withSquare = 2 * count(own) - 62;
  if (flipped) return withSquare + 2 * flipped;
  const unplayed = withSquare > 0 ? withSquare : withSquare - 2;
  if (unplayed <= alpha) return unplayed;
  const lost = lastFlipCount(~own, square);
  return lost ? withSquare - 2 - 2 * lost : unplayed;
}

/** @inline */
function solveTwoFrom(own: u64, other: u64, square: i32, last: i32, alpha: i32): i32 {
  if (!(other & neighboursOf(square))) return NO_SCORE;
  const flips = flipsOf(own, other, square);
  return flips ? -solveOne(other ^ flips, last, -alpha - 1) : NO_SCORE;
}

function solveTwo(own: u64, other: u64, alpha: i32): i32 {
  countNode();
  const empty = ~(own | other);
  const first = firstOf(empty);
  const second = firstOf(empty & (empty - 1));
  let best = solveTwoFrom(own, other, first, second, alpha);
  if (best > alpha) return best;
  best = max(best, solveTwoFrom(own, other, second, first, alpha));
  if (best !== NO_SCORE) return best;
  return flipsOf(other, own, first) | flipsOf(other, own, second)
    ? -solveTwo(other, own, -alpha - 1)
    : finalScore(own, other);
}

/** `squares` narrowed to `preferred`, unless that leaves none. @inline */
function preferring(squares: u64, preferred: u64): u64 {
  return select<u64>(squares & preferred, squares, (squares & preferred) !== 0);
}

/** Three or four empty squares. A move in an odd quadrant tends to be the last there, so it is tried first. */
function solveFew(own: u64, other: u64, alpha: i32, odd: u64): i32 {
  countNode();
  let best = NO_SCORE;
  let left = ~(own | other);
  do {
    const square = firstOf(preferring(left, odd));
    left ^= bit(square);
    if (!(other & neighboursOf(square))) continue;
    const flips = flipsOf(own, other, square);
    if (!flips) continue;
    const waiter = own | flips | bit(square);
    const reply =
      emptyCount(own, other) === 3
        ? solveTwo(other ^ flips, waiter, -alpha - 1)
        : solveFew(other ^ flips, waiter, -alpha - 1, odd ^ quadrantOf(square));
    if (-reply > alpha) return -reply;
    best = max(best, -reply);
  } while (left);
  if (best !== NO_SCORE) return best;
  return movesOf(other, own) ? -solveFew(other, own, -alpha - 1, odd) : finalScore(own, other);
}

/** Any number of empty squares, of which `moves` are legal. */
export function solveByParity(own: u64, other: u64, alpha: i32, odd: u64, moves: u64): i32 {
  countNode();
  if (!moves) {
    const replies = movesOf(other, own);
    return replies ? -solveByParity(other, own, -alpha - 1, odd, replies) : finalScore(own, other);
  }
  const ceiling = scoreCeiling(own, other, alpha);
  if (ceiling <= alpha) return ceiling;
  const leavesFour = count(own | other) === 59;
  let best = NO_SCORE;
  let left = moves;
  do {
    const square = firstOf(preferring(preferring(left, odd), CORNERS));
    left ^= bit(square);
    const flips = flipsOf(own, other, square);
    const mover = other ^ flips;
    const waiter = own | flips | bit(square);
    const nextOdd = odd ^ quadrantOf(square);
    const reply = leavesFour
      ? solveFew(mover, waiter, -alpha - 1, nextOdd)
      : solveByParity(mover, waiter, -alpha - 1, nextOdd, movesOf(mover, waiter));
    if (-reply > alpha) return -reply;
    best = max(best, -reply);
  } while (left);
  return best;
}

// Principal-variation search to a fixed depth, which must be less than the number of empty squares.
import { bit, count, emptyCount, finalScore, firstOf, flipsOf, movesOf, NO_SQUARE } from './board.ts';
import { countNode, isStopping, stopped } from './effort.ts';
import { evaluate } from './evaluation.ts';
import { listAt, MOVE_BYTES, moveAt, takeBest } from './move-list.ts';
import { readMove, readPass } from './patterns.ts';
import { CERTAIN, margin, probeDepth } from './pruning.ts';
import { draftOf, INFINITE, lookUp, remember } from './table.ts';
import { catchUp, enter, inTeam, leave, takeFree } from './team.ts';
import { DISC } from './weights.ts';

/** A shallower search is too brief to be worth sharing between threads. */
const SHARED_FROM = 6;

let caution = 0;

export function setMidgameCaution(level: i32): void {
  caution = level;
}

/** By number of empty squares, the move that last refuted a position one move from the horizon. */
const KILLERS = memory.data(65);

export function forgetKillers(): void {
  memory.fill(KILLERS, 0, 65);
}

function searchPass(own: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  if (!movesOf(other, own)) return DISC * finalScore(own, other);
  readPass(emptyCount(own, other));
  const score = -search(other, own, depth, -beta, -alpha);
  readPass(emptyCount(own, other));
  return score;
}

function searchLastMove(own: u64, other: u64, moves: u64, beta: i32): i32 {
  const empties = emptyCount(own, other);
  const killer = <i32>load<u8>(empties, KILLERS);
  let square = moves & bit(killer) ? killer : firstOf(moves);
  let best = -INFINITE;
  for (let left = moves; left; square = firstOf(left)) {
    left ^= bit(square);
    const flips = flipsOf(own, other, square);
    countNode();
    readMove(empties, square, flips);
    best = max(best, -evaluate(other ^ flips, own | flips | bit(square), empties - 1));
    if (best >= beta) {
      store<u8>(empties, square, KILLERS);
      break;
    }
  }
  return best;
}

/** Whether a deep search will very likely score above `alpha` (1), or not above it (-1); else 0. */
export function predict(own: u64, other: u64, deep: i32, shallow: i32, alpha: i32, level: i32): i32 {
  const empties = emptyCount(own, other);
  const guess = evaluate(own, other, empties);
  const error = margin(empties, deep, shallow, level);
  const high = alpha + 1 + error;
  const low = alpha - error;
  if (shallow === 0) return <i32>(guess >= high) - <i32>(guess <= low);
  if (guess > alpha) return <i32>(high < 64 * DISC && search(own, other, shallow, high - 1, high) >= high);
  return -(<i32>(low > -64 * DISC && search(own, other, shallow, low, low + 1) <= low));
}

/** Lists the moves, ranked by a search of `depth` after each. Returns the end of the list. */
function rankMoves(own: u64, other: u64, moves: u64, depth: i32, alpha: i32): usize {
  const empties = emptyCount(own, other);
  let end = listAt(empties);
  for (let left = moves; left; left &= left - 1, end += MOVE_BYTES) {
    const square = firstOf(left);
    const flips = flipsOf(own, other, square);
    const mover = other ^ flips;
    const waiter = own | flips | bit(square);
    readMove(empties, square, flips);
    const move = moveAt(end);
    move.square = square;
    move.flips = flips;
    move.rank = search(mover, waiter, depth, -INFINITE, min(INFINITE, 8 * DISC - alpha));
    if (depth > 0) move.rank += (DISC / 2) * count(movesOf(mover, waiter));
  }
  return end;
}

/** @inline */
function searchMove(
  own: u64,
  other: u64,
  square: i32,
  flips: u64,
  depth: i32,
  alpha: i32,
  beta: i32,
  isFirst: bool,
): i32 {
  const mover = other ^ flips;
  const waiter = own | flips | bit(square);
  readMove(emptyCount(own, other), square, flips);
  if (!isFirst && beta > alpha + 1) {
    const bound = -search(mover, waiter, depth - 1, -alpha - 1, -alpha);
    if (bound <= alpha || bound >= beta) return bound;
  }
  return -search(mover, waiter, depth - 1, -beta, -alpha);
}

function searchMoves(own: u64, other: u64, moves: u64, depth: i32, alpha: i32, beta: i32): i32 {
  const draft = draftOf(depth, caution);
  const isShared = inTeam && depth >= SHARED_FROM;
  if (isShared) catchUp();
  const known = lookUp(own, other);
  const isNullWindow = beta === alpha + 1;
  let bestMove = <i32>known.move;
  if (<i32>known.draft >= draft) {
    if (known.lower >= beta || known.lower === known.upper) return known.lower;
    if (known.upper <= alpha) return known.upper;
  }
  if (isStopping()) return alpha;
  if (isNullWindow && caution < CERTAIN) {
    const verdict = predict(own, other, depth, probeDepth(depth), alpha, caution);
    if (verdict) return verdict > 0 ? beta : alpha;
  }

  if (isShared) enter(own, other, draft, alpha, beta);
  let best = -INFINITE;
  let untried = moves;
  if (bestMove !== NO_SQUARE) {
    untried ^= bit(bestMove);
    best = searchMove(own, other, bestMove, flipsOf(own, other, bestMove), depth, alpha, beta, true);
  }
  if (best < beta) {
    const list = listAt(emptyCount(own, other));
    const end = rankMoves(own, other, untried, max(0, min(4, (depth - (isNullWindow ? 6 : 3)) >> 1)), alpha);
    for (let left = count(untried); left > 0 && best < beta; left--) {
      const move = isShared && best !== -INFINITE ? takeFree(own, other, list, end) : takeBest(list, end);
      const score = searchMove(
        own,
        other,
        move.square,
        move.flips,
        depth,
        max(alpha, best),
        beta,
        best === -INFINITE,
      );
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) remember(own, other, draft, alpha, beta, best, bestMove);
  return isShared ? leave(best, bestMove) : best;
}

/** The score if it lies between `alpha` and `beta`, and otherwise a bound on it. Needs the position's readings. */
export function search(own: u64, other: u64, depth: i32, alpha: i32, beta: i32): i32 {
  countNode();
  if (depth === 0) return evaluate(own, other, emptyCount(own, other));
  const moves = movesOf(own, other);
  if (!moves) return searchPass(own, other, depth, alpha, beta);
  return depth === 1
    ? searchLastMove(own, other, moves, beta)
    : searchMoves(own, other, moves, depth, alpha, beta);
}

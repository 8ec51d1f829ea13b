// The top of the solver, where the hash table and the evaluation pay for themselves.
import {
  bit,
  count,
  emptyCount,
  finalScore,
  firstOf,
  flipsOf,
  movesOf,
  NO_SQUARE,
  oddQuadrants,
} from './board.ts';
import { countNode, isStopping, stopped } from './effort.ts';
import { NO_SCORE } from './last-squares.ts';
import { freedomOf, solveLate } from './late-endgame.ts';
import { predict, search } from './midgame.ts';
import { listAt, MOVE_BYTES, moveAt, takeBest } from './move-list.ts';
import { readMove, readPass } from './patterns.ts';
import { CERTAIN } from './pruning.ts';
import { scoreCeiling } from './stability.ts';
import { draftOf, INFINITE, lookUp, remember } from './table.ts';
import { DISC } from './weights.ts';

const LATE_UP_TO = 10;

let caution = CERTAIN;

export function setEndgameCaution(level: i32): void {
  caution = level;
}

/** Lists the moves, and returns a score above `alpha` if the table already has one for any of them. */
function listMoves(own: u64, other: u64, moves: u64, alpha: i32): i32 {
  const empties = emptyCount(own, other);
  let best = NO_SCORE;
  for (let left = moves, at = listAt(empties); left; left &= left - 1, at += MOVE_BYTES) {
    const move = moveAt(at);
    move.square = firstOf(left);
    move.flips = flipsOf(own, other, move.square);
    const mover = other ^ move.flips;
    const waiter = own | move.flips | bit(move.square);
    move.replies = movesOf(mover, waiter);
    if (empties <= LATE_UP_TO + 2) continue;
    const known = lookUp(mover, waiter);
    const score = -(<i32>known.upper) / DISC;
    if (<i32>known.draft >= draftOf(empties - 1, caution) && score > alpha) {
      bestListed = move.square;
      best = score;
    }
  }
  return best;
}
let bestListed = NO_SQUARE;

/** Ranks by how good a move looks and by how few replies it leaves, since those are quick to refute. */
function rankMoves(own: u64, other: u64, end: usize, alpha: i32): void {
  const empties = emptyCount(own, other);
  const depth = max(0, (empties - 15) / 3);
  for (let at = listAt(empties); at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    readMove(empties, move.square, move.flips);
    const waiter = own | move.flips | bit(move.square);
    const outlook = search(other ^ move.flips, waiter, depth, -INFINITE, DISC * (10 - alpha));
    move.rank = outlook + 2 * DISC * freedomOf(move.replies);
  }
}

/** @inline */
function solveMove(own: u64, other: u64, square: i32, flips: u64, replies: u64, alpha: i32): i32 {
  const empties = emptyCount(own, other);
  if (empties > LATE_UP_TO + 1) readMove(empties, square, flips);
  return -solve(other ^ flips, own | flips | bit(square), -alpha - 1, replies);
}

function solvePass(own: u64, other: u64, alpha: i32): i32 {
  const replies = movesOf(other, own);
  if (!replies) return finalScore(own, other);
  readPass(emptyCount(own, other));
  const score = -solve(other, own, -alpha - 1, replies);
  readPass(emptyCount(own, other));
  return score;
}

/** A bound on the final score, which tells whether it is above `alpha`. Needs the position's readings. */
export function solve(own: u64, other: u64, alpha: i32, moves: u64): i32 {
  const empties = emptyCount(own, other);
  if (empties <= LATE_UP_TO) return solveLate(own, other, alpha, oddQuadrants(~(own | other)), moves);
  countNode();
  if (!moves) return solvePass(own, other, alpha);
  const ceiling = scoreCeiling(own, other, alpha);
  if (ceiling <= alpha) return ceiling;

  const draft = draftOf(empties, caution);
  const known = lookUp(own, other);
  let bestMove = <i32>known.move;
  const isMoveProven = <i32>known.draft >= draftOf(empties, 0);
  if (<i32>known.draft >= draft) {
    if (known.lower / DISC > alpha) return known.lower / DISC;
    if (known.upper / DISC <= alpha) return known.upper / DISC;
  }
  if (isStopping()) return alpha;
  if (caution < CERTAIN) {
    // Final scores are even, so the line to clear is the odd number above `alpha`.
    const verdict = predict(
      own,
      other,
      empties,
      ((empties - 8) / 5) * 2 + (empties & 1),
      DISC * (alpha | 1),
      caution,
    );
    if (verdict) return (alpha | 1) + verdict;
  }

  let best = NO_SCORE;
  let untried = moves;
  if (bestMove !== NO_SQUARE && isMoveProven) {
    const flips = flipsOf(own, other, bestMove);
    untried ^= bit(bestMove);
    best = solveMove(own, other, bestMove, flips, movesOf(other ^ flips, own | flips | bit(bestMove)), alpha);
  }
  if (best <= alpha) {
    const listed = listMoves(own, other, untried, alpha);
    const end = listAt(empties) + count(untried) * MOVE_BYTES;
    if (listed > alpha) {
      best = listed;
      bestMove = bestListed;
    } else if (count(untried) > 1) rankMoves(own, other, end, alpha);
    for (let left = count(untried); left > 0 && best <= alpha; left--) {
      const move = takeBest(listAt(empties), end);
      const score = solveMove(own, other, move.square, move.flips, move.replies, alpha);
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) remember(own, other, draft, DISC * alpha, DISC * alpha + 1, DISC * best, bestMove);
  return best;
}

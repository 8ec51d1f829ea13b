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
import { freedomOf, LATE_UP_TO, solveLate } from './late-endgame.ts';
import { predict, search } from './midgame.ts';
import { listAt, MOVE_BYTES, moveAt, takeBest } from './move-list.ts';
import { readMove, readPass } from './patterns.ts';
import { CERTAIN } from './pruning.ts';
import { withRotation } from './rotated.ts';
import { scoreCeiling } from './stability.ts';
import { draftOf, INFINITE, lookUp, remember } from './table.ts';
import { catchUp, enter, inTeam, leave, takeFree } from './team.ts';
import { DISC } from './weights.ts';

/** With fewer empty squares, a solve is too brief to be worth sharing between threads. */
const SHARED_FROM = 14;

let caution = CERTAIN;

export function setEndgameCaution(level: i32): void {
  caution = level;
}

/** Lists the moves, and returns the end of the list. */
function listMoves(own: u64, other: u64, moves: u64): usize {
  let end = listAt(emptyCount(own, other));
  for (let left = moves; left; left &= left - 1, end += MOVE_BYTES) {
    const move = moveAt(end);
    move.square = firstOf(left);
    move.flips = flipsOf(own, other, move.square);
    move.replies = movesOf(other ^ move.flips, own | move.flips | bit(move.square));
  }
  return end;
}

/** Puts first any move that the table already knows to score above `alpha`, and tells whether there is one. */
function promoteKnownCut(own: u64, other: u64, end: usize, alpha: i32): bool {
  const empties = emptyCount(own, other);
  if (empties <= LATE_UP_TO + 2) return false;
  let found = false;
  for (let at = listAt(empties); at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    const known = lookUp(other ^ move.flips, own | move.flips | bit(move.square));
    const cuts = <i32>known.draft >= draftOf(empties - 1, caution) && -i32(known.upper) > DISC * alpha;
    move.rank = cuts ? 0 : 1;
    if (cuts) found = true;
  }
  return found;
}

/** Ranks by how good a move looks and by how few replies it leaves, since those are quick to refute. */
function rankMoves(own: u64, other: u64, end: usize, alpha: i32): void {
  const empties = emptyCount(own, other);
  // Where the position looks lost every move will be tried, so their order matters little.
  const looksLost = empties >= 15 && search(own, other, 0, -INFINITE, INFINITE) < DISC * (alpha - 3);
  const depth = max(0, (empties - 14) / 3 - (looksLost ? 4 : 0));
  for (let at = listAt(empties); at < end; at += MOVE_BYTES) {
    const move = moveAt(at);
    readMove(empties, move.square, move.flips);
    const waiter = own | move.flips | bit(move.square);
    const outlook = search(other ^ move.flips, waiter, depth, -INFINITE, DISC * (6 - alpha));
    move.rank = outlook + (depth > 0 ? 3 : 4) * DISC * freedomOf(move.replies);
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
  if (empties <= LATE_UP_TO)
    return solveLate(withRotation(own), withRotation(other), alpha, oddQuadrants(~(own | other)), moves);
  countNode();
  if (!moves) return solvePass(own, other, alpha);
  const ceiling = scoreCeiling(own, other, alpha);
  if (ceiling <= alpha) return ceiling;

  const draft = draftOf(empties, caution);
  const isShared = inTeam && empties >= SHARED_FROM;
  if (isShared) catchUp();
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

  if (isShared) enter(own, other, draft, DISC * alpha, DISC * alpha + 1);
  let best = NO_SCORE;
  let untried = moves;
  if (bestMove !== NO_SQUARE && isMoveProven) {
    const flips = flipsOf(own, other, bestMove);
    untried ^= bit(bestMove);
    best = solveMove(own, other, bestMove, flips, movesOf(other ^ flips, own | flips | bit(bestMove)), alpha);
  }
  if (best <= alpha) {
    const end = listMoves(own, other, untried);
    if (count(untried) > 1 && !promoteKnownCut(own, other, end, alpha)) rankMoves(own, other, end, alpha);
    for (let left = count(untried); left > 0 && best <= alpha; left--) {
      const list = listAt(empties);
      const move = isShared && best !== NO_SCORE ? takeFree(own, other, list, end) : takeBest(list, end);
      const score = solveMove(own, other, move.square, move.flips, move.replies, alpha);
      if (score > best) {
        best = score;
        bestMove = move.square;
      }
    }
  }
  if (!stopped) remember(own, other, draft, DISC * alpha, DISC * alpha + 1, DISC * best, bestMove);
  return isShared ? leave(DISC * best, bestMove) / DISC : best;
}

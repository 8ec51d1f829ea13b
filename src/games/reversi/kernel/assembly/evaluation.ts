import { count, finalScore } from './board.ts';
import { movesOfBoth } from './board-pairs.ts';
import { centreOf, OTHER_MOVES_SLOT, OWN_MOVES_SLOT, readingsAt, readPass } from './patterns.ts';
import { DISC, weightsAt } from './weights.ts';

/** Only a finished game is worth the full 64 discs. */
const BEST_GUESS = 63 * DISC;

/** The weights of two neighbouring patterns, whose shape has its empty reading at `centre`. @inline */
function twoWeights(readings: usize, pattern: i32, centre: usize): i32 {
  return (
    <i32>load<i8>(centre + <i32>load<i16>(readings + 2 * pattern)) +
    <i32>load<i8>(centre + <i32>load<i16>(readings + 2 * pattern, 2))
  );
}

/** @inline */
function fourWeights(readings: usize, pattern: i32, weights: usize): i32 {
  const centre = weights + centreOf(pattern);
  return twoWeights(readings, pattern, centre) + twoWeights(readings, pattern + 2, centre);
}

function weigh(empties: i32, ownMoves: i32, otherMoves: i32): i32 {
  const weights = weightsAt(empties);
  const readings = readingsAt(empties);
  // Written out, so that every offset is a constant.
  const sum =
    fourWeights(readings, 0, weights) +
    fourWeights(readings, 4, weights) +
    fourWeights(readings, 8, weights) +
    fourWeights(readings, 12, weights) +
    fourWeights(readings, 16, weights) +
    fourWeights(readings, 20, weights) +
    fourWeights(readings, 24, weights) +
    fourWeights(readings, 28, weights) +
    fourWeights(readings, 32, weights) +
    fourWeights(readings, 36, weights) +
    fourWeights(readings, 40, weights) +
    twoWeights(readings, 44, weights + centreOf(44)) +
    <i32>load<i8>(weights + ownMoves, OWN_MOVES_SLOT) +
    <i32>load<i8>(weights + otherMoves, OTHER_MOVES_SLOT);
  return max(-BEST_GUESS, min(BEST_GUESS, sum));
}

/** The mover's likely final score. The readings for `empties` must be those of this position. */
export function evaluate(own: u64, other: u64, empties: i32): i32 {
  const moves = movesOfBoth(own, other);
  const ownMoves = count(i64x2.extract_lane(moves, 0));
  const otherMoves = count(i64x2.extract_lane(moves, 1));
  if (ownMoves) return weigh(empties, ownMoves, otherMoves);
  if (!otherMoves) return DISC * finalScore(own, other);
  readPass(empties);
  const score = -weigh(empties, otherMoves, 0);
  readPass(empties);
  return score;
}

// A small network. Each corner adds up the rows of its patterns. What is positive in the four sums is pooled, and
// feeds one hidden layer. The score weighs all three: the sums, the pool and the hidden layer.
import { count, finalScore } from './board.ts';
import { movesOfBoth } from './board-pairs.ts';
import {
  CORNER_BYTES,
  centreOf,
  OTHER_MOVES_SLOT,
  OWN_MOVES_SLOT,
  PHASE_SLOT,
  PHASES,
  READINGS_BYTES,
  readingsAt,
  readPass,
} from './patterns.ts';
import {
  DISC,
  HEAD_SIZE,
  HEADS,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LAYER_POINT,
  POOLED_WEIGHTS,
  SCORE_POINT,
  SLOTS,
  SUM_WEIGHTS,
  WEIGHT_POINT,
  WIDTH,
} from './weights.ts';

/** Only a finished game is worth the full 64 discs. */
const BEST_GUESS = 63 * DISC;
const SCORE_SHIFT = LAYER_POINT + WEIGHT_POINT - SCORE_POINT;
const POOLED = memory.data(2 * WIDTH, 16);

/** @inline */
function rowAt(slots: usize, slot: i32): v128 {
  return v128.load(slots + WIDTH * slot);
}

/** @inline */
function rowOf(slots: usize, readings: usize, pattern: i32): v128 {
  return rowAt(slots, centreOf(pattern) + <i32>load<i16>(readings + 2 * pattern));
}

/** @inline */
function fourRows(slots: usize, readings: usize, first: i32): v128 {
  return i8x16.add(
    i8x16.add(rowOf(slots, readings, first), rowOf(slots, readings, first + 1)),
    i8x16.add(rowOf(slots, readings, first + 2), rowOf(slots, readings, first + 3)),
  );
}

/** @inline */
function lowSum(first: v128, second: v128): v128 {
  return i16x8.add(i16x8.extend_low_i8x16_s(first), i16x8.extend_low_i8x16_s(second));
}

/** @inline */
function highSum(first: v128, second: v128): v128 {
  return i16x8.add(i16x8.extend_high_i8x16_s(first), i16x8.extend_high_i8x16_s(second));
}

/** @inline */
function positive(layer: v128): v128 {
  return i16x8.max_s(layer, i16x8.splat(0));
}

/** @inline */
function addProducts(total: v128, layer: v128, weights: usize): v128 {
  return i32x4.add(total, i32x4.dot_i16x8_s(layer, v128.load(weights)));
}

/** @inline */
function addLayer(total: v128, low: v128, high: v128, weights: usize): v128 {
  return addProducts(addProducts(total, low, weights), high, weights + 16);
}

/** @inline */
function activated(first: v128, second: v128, biases: usize): v128 {
  const units = i16x8.narrow_i32x4_s(i32x4.shr_s(first, WEIGHT_POINT), i32x4.shr_s(second, WEIGHT_POINT));
  return positive(i16x8.add_sat_s(units, v128.load(biases)));
}

/** The hidden layer's part of the score, from `POOLED`. @inline */
function weighHidden(head: usize): v128 {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let pair = 0; pair < WIDTH / 2; pair++) {
    const inputs = v128.load32_splat(4 * pair, POOLED);
    const weights = head + 4 * WIDTH * pair;
    a = addProducts(a, inputs, weights);
    b = addProducts(b, inputs, weights + 16);
    c = addProducts(c, inputs, weights + 32);
    d = addProducts(d, inputs, weights + 48);
  }
  const biases = head + 2 * HIDDEN_BIASES;
  return addLayer(
    i32x4.splat(0),
    activated(a, b, biases),
    activated(c, d, biases + 16),
    head + 2 * HIDDEN_WEIGHTS,
  );
}

function weigh(empties: i32, ownMoves: i32, otherMoves: i32): i32 {
  const slots = SLOTS;
  const phase = min(empties, PHASES - 1);
  const mobility = i8x16.add(
    rowAt(slots, OWN_MOVES_SLOT + ownMoves),
    rowAt(slots, OTHER_MOVES_SLOT + otherMoves),
  );
  const sharedLow = lowSum(mobility, rowAt(slots, PHASE_SLOT + phase));
  const sharedHigh = highSum(mobility, rowAt(slots, PHASE_SLOT + phase));
  let sumLow = i16x8.splat(0);
  let sumHigh = sumLow;
  let pooledLow = sumLow;
  let pooledHigh = sumLow;
  for (let corner = 0; corner < READINGS_BYTES; corner += CORNER_BYTES) {
    const readings = readingsAt(empties) + corner;
    const a = fourRows(slots, readings, 0);
    const b = fourRows(slots, readings, 4);
    const c = fourRows(slots, readings, 8);
    const d = fourRows(slots, readings, 12);
    const low = i16x8.add(sharedLow, i16x8.add(lowSum(a, b), lowSum(c, d)));
    const high = i16x8.add(sharedHigh, i16x8.add(highSum(a, b), highSum(c, d)));
    sumLow = i16x8.add(sumLow, low);
    sumHigh = i16x8.add(sumHigh, high);
    pooledLow = i16x8.add(pooledLow, positive(low));
    pooledHigh = i16x8.add(pooledHigh, positive(high));
  }
  v128.store(POOLED, pooledLow);
  v128.store(POOLED, pooledHigh, 16);
  const head = HEADS + 2 * HEAD_SIZE * phase;
  let parts = addLayer(weighHidden(head), sumLow, sumHigh, head + 2 * SUM_WEIGHTS);
  parts = addLayer(parts, pooledLow, pooledHigh, head + 2 * POOLED_WEIGHTS);
  const total =
    i32x4.extract_lane(parts, 0) +
    i32x4.extract_lane(parts, 1) +
    i32x4.extract_lane(parts, 2) +
    i32x4.extract_lane(parts, 3);
  return max(-BEST_GUESS, min(BEST_GUESS, (total + (1 << (SCORE_SHIFT - 1))) >> SCORE_SHIFT));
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

// Stochastic gradient descent on the squared error of the network in `evaluation.ts`.
import { count, emptyCount, movesOf } from '../../../../src/games/reversi/kernel/assembly/board.ts';
import { evaluate } from '../../../../src/games/reversi/kernel/assembly/evaluation.ts';
import {
  CORNER_PATTERNS,
  centreOf,
  OTHER_MOVES_SLOT,
  OWN_MOVES_SLOT,
  PHASE_SLOT,
  readingsAt,
  readPosition,
  rowCount,
  rowOfSlot,
} from '../../../../src/games/reversi/kernel/assembly/patterns.ts';
import {
  DISC,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LARGEST_IN_ROW,
  LAYER_POINT,
  POOLED_WEIGHTS,
  SCORE_POINT,
  SUM_WEIGHTS,
  WIDTH,
} from '../../../../src/games/reversi/kernel/assembly/weights.ts';
import { headAt, rowAt } from './network.ts';
import { Sample, sampleAt, sampleCount, shuffleSamples } from './samples.ts';
import { addGated, addScaled, addWithin, copy, dot, VECTOR_BYTES } from './vectors.ts';

const ROW_PACE: f32 = 0.05;
const HEAD_PACE: f32 = 0.001;
/** A row slows down once it is used in more than this share of the samples: a rare one must learn much from each use. */
const COMMON_SHARE: f32 = 1e-4;
const COUNTED_ONE_IN = 8;
const SCORE_UNIT = f32(i32(1) << SCORE_POINT);
/** An error beyond this pulls no harder, so that a few wild labels do not bend the fit. */
const LARGEST_PULL: f32 = (12 * <f32>DISC) / SCORE_UNIT;
const ROW_LIMIT = <f32>LARGEST_IN_ROW / f32(i32(1) << LAYER_POINT);

/** A sample's rows: those of each corner's patterns, then those that all corners share. */
const PATTERN_TERMS = 4 * CORNER_PATTERNS;
const TERM_COUNT = PATTERN_TERMS + 3;
const TERMS = memory.data(4 * TERM_COUNT);
const PACES = heap.alloc(4 * rowCount);

// The layers of the sample in hand, and how the score changes with each.
const LAYER_BYTES = 15 * VECTOR_BYTES;
const CORNERS = memory.data(LAYER_BYTES, 64);
const CORNER_SLOPES = CORNERS + 4 * VECTOR_BYTES;
const SHARED_SLOPE = CORNER_SLOPES + 4 * VECTOR_BYTES;
const SUM = SHARED_SLOPE + VECTOR_BYTES;
const POOLED = SUM + VECTOR_BYTES;
const POOLED_SLOPE = POOLED + VECTOR_BYTES;
const HIDDEN_INPUT = POOLED_SLOPE + VECTOR_BYTES;
const HIDDEN = HIDDEN_INPUT + VECTOR_BYTES;
const HIDDEN_SLOPE = HIDDEN + VECTOR_BYTES;

/** @inline */
function termAt(term: i32): i32 {
  return load<i32>(term << 2, TERMS);
}

/** @inline */
function setTerm(term: i32, slot: i32): void {
  store<i32>(term << 2, rowOfSlot(slot), TERMS);
}

function findTerms(sample: Sample): void {
  readPosition(sample.own, sample.other, 0);
  for (let term = 0; term < PATTERN_TERMS; term++) {
    setTerm(term, centreOf(term & (CORNER_PATTERNS - 1)) + <i32>load<i16>(readingsAt(0) + 2 * term));
  }
  setTerm(PATTERN_TERMS, OWN_MOVES_SLOT + count(movesOf(sample.own, sample.other)));
  setTerm(PATTERN_TERMS + 1, OTHER_MOVES_SLOT + count(movesOf(sample.other, sample.own)));
  setTerm(PATTERN_TERMS + 2, PHASE_SLOT + emptyCount(sample.own, sample.other));
}

function setPaces(): void {
  memory.fill(PACES, 0, 4 * rowCount);
  for (let index = 0; index < sampleCount(); index += COUNTED_ONE_IN) {
    findTerms(sampleAt(index));
    for (let term = 0; term < TERM_COUNT; term++) {
      const uses = PACES + 4 * termAt(term);
      store<i32>(uses, load<i32>(uses) + COUNTED_ONE_IN);
    }
  }
  for (let at = PACES; at < PACES + 4 * rowCount; at += 4) {
    store<f32>(at, ROW_PACE / sqrt<f32>(1 + <f32>load<i32>(at) / (COMMON_SHARE * <f32>sampleCount())));
  }
}

/** Fills the layers from the terms, and returns the score. */
function forward(head: usize): f32 {
  memory.fill(CORNERS, 0, LAYER_BYTES);
  for (let term = PATTERN_TERMS; term < TERM_COUNT; term++) addScaled(CORNERS, rowAt(termAt(term)), 1);
  for (let corner = 3; corner >= 0; corner--) {
    const sum = CORNERS + corner * VECTOR_BYTES;
    copy(sum, CORNERS);
    for (let pattern = 0; pattern < CORNER_PATTERNS; pattern++) {
      addScaled(sum, rowAt(termAt(corner * CORNER_PATTERNS + pattern)), 1);
    }
    addScaled(SUM, sum, 1);
    addGated(POOLED, sum, sum);
  }
  copy(HIDDEN_INPUT, head + 4 * HIDDEN_BIASES);
  for (let input = 0; input < WIDTH; input++) {
    addScaled(HIDDEN_INPUT, head + input * VECTOR_BYTES, load<f32>(POOLED + 4 * input));
  }
  addGated(HIDDEN, HIDDEN_INPUT, HIDDEN_INPUT);
  return (
    dot(SUM, head + 4 * SUM_WEIGHTS) +
    dot(POOLED, head + 4 * POOLED_WEIGHTS) +
    dot(HIDDEN, head + 4 * HIDDEN_WEIGHTS)
  );
}

/** @inline */
function moveTerm(term: i32, slope: usize, pull: f32): void {
  addWithin(rowAt(termAt(term)), slope, pull * load<f32>(PACES + 4 * termAt(term)), ROW_LIMIT);
}

/** Moves every weight that `forward` used, so as to raise the score if `pull` is positive. */
function backward(head: usize, pull: f32): void {
  const step = HEAD_PACE * pull;
  addGated(HIDDEN_SLOPE, head + 4 * HIDDEN_WEIGHTS, HIDDEN_INPUT);
  for (let input = 0; input < WIDTH; input++) {
    const weights = head + input * VECTOR_BYTES;
    store<f32>(
      POOLED_SLOPE + 4 * input,
      load<f32>(head + 4 * (POOLED_WEIGHTS + input)) + dot(weights, HIDDEN_SLOPE),
    );
    addScaled(weights, HIDDEN_SLOPE, step * load<f32>(POOLED + 4 * input));
  }
  for (let corner = 0; corner < 4; corner++) {
    const slope = CORNER_SLOPES + corner * VECTOR_BYTES;
    copy(slope, head + 4 * SUM_WEIGHTS);
    addGated(slope, POOLED_SLOPE, CORNERS + corner * VECTOR_BYTES);
    addScaled(SHARED_SLOPE, slope, 1);
    for (let pattern = 0; pattern < CORNER_PATTERNS; pattern++)
      moveTerm(corner * CORNER_PATTERNS + pattern, slope, pull);
  }
  for (let term = PATTERN_TERMS; term < TERM_COUNT; term++) moveTerm(term, SHARED_SLOPE, pull);
  addScaled(head + 4 * HIDDEN_BIASES, HIDDEN_SLOPE, step);
  addScaled(head + 4 * SUM_WEIGHTS, SUM, step);
  addScaled(head + 4 * POOLED_WEIGHTS, POOLED, step);
  addScaled(head + 4 * HIDDEN_WEIGHTS, HIDDEN, step);
}

/** One pass over the samples in a random order, at a share of the full pace. */
export function fit(share: f32): void {
  shuffleSamples();
  setPaces();
  for (let index = 0; index < sampleCount(); index++) {
    const sample = sampleAt(index);
    findTerms(sample);
    const head = headAt(emptyCount(sample.own, sample.other));
    const error = sample.label / SCORE_UNIT - forward(head);
    backward(head, share * (abs(error) < LARGEST_PULL ? error : copysign(LARGEST_PULL, error)));
  }
}

/** Of the engine's evaluation, in square discs, over the samples with `fewest` to `most` empty squares. */
export function meanSquareError(fewest: i32, most: i32): f64 {
  let sum: f64 = 0;
  let counted = 0;
  for (let index = 0; index < sampleCount(); index++) {
    const sample = sampleAt(index);
    const empties = emptyCount(sample.own, sample.other);
    if (empties < fewest || empties > most) continue;
    readPosition(sample.own, sample.other, empties);
    sum += ((<f64>sample.label - evaluate(sample.own, sample.other, empties)) / DISC) ** 2;
    counted++;
  }
  return sum / counted;
}

// Ridge regression by stochastic gradient descent, starting from the engine's present coefficients.
import { count, emptyCount, movesOf } from '../../../../src/games/reversi/kernel/assembly/board.ts';
import { evaluate } from '../../../../src/games/reversi/kernel/assembly/evaluation.ts';
import {
  centreOf,
  OTHER_MOVES_SLOT,
  OWN_MOVES_SLOT,
  PATTERN_COUNT,
  readingsAt,
  readPosition,
  rowCount,
  rowOfSlot,
} from '../../../../src/games/reversi/kernel/assembly/patterns.ts';
import {
  CURVE_COUNT,
  coefficientCount,
  coefficients,
  curveAt,
  DISC,
  forgetWeights,
} from '../../../../src/games/reversi/kernel/assembly/weights.ts';
import { Sample, sampleAt, sampleCount, shuffleSamples } from './samples.ts';

const TERM_COUNT = PATTERN_COUNT + 2;
/** An error beyond this pulls no harder, so that a few wild labels do not bend the fit. */
const LARGEST_PULL: f32 = 12 * <f32>DISC;

@unmanaged
class Row {
  early: v128;
  late: v128;
  uses: f32;
  pace: f32;
  /** The share of the ridge penalty that falls on each use. */
  shrink: f32;
}

const ROW_BYTES = 64;
const ROWS = (heap.alloc(ROW_BYTES * (rowCount + 1)) + ROW_BYTES - 1) & -ROW_BYTES;
const CURVES = memory.data(4 * CURVE_COUNT * 61, 16);
const TERMS = memory.data(4 * TERM_COUNT);

/** @inline */
function rowAt(row: i32): Row {
  return changetype<Row>(ROWS + ROW_BYTES * row);
}

/** @inline */
function termAt(term: i32): Row {
  return rowAt(load<i32>(term << 2, TERMS));
}

function findTerms(sample: Sample): void {
  readPosition(sample.own, sample.other, 0);
  for (let pattern = 0; pattern < PATTERN_COUNT; pattern++) {
    store<i32>(
      pattern << 2,
      rowOfSlot(centreOf(pattern) + <i32>load<i16>(readingsAt(0) + 2 * pattern)),
      TERMS,
    );
  }
  store<i32>(PATTERN_COUNT << 2, rowOfSlot(OWN_MOVES_SLOT + count(movesOf(sample.own, sample.other))), TERMS);
  store<i32>(
    PATTERN_COUNT << 2,
    rowOfSlot(OTHER_MOVES_SLOT + count(movesOf(sample.other, sample.own))),
    TERMS + 4,
  );
}

/** @inline */
function addressOf(coefficient: i32): usize {
  return ROWS + ROW_BYTES * (coefficient / CURVE_COUNT) + 4 * (coefficient % CURVE_COUNT);
}

/** Shuffles the samples and sets each row's pace: a rare row must learn much from each use. */
export function prepareFit(pace: f32, ridge: f32): void {
  shuffleSamples();
  for (let at = 0; at < CURVE_COUNT * 61; at++)
    store<f32>(at << 2, curveAt(at % CURVE_COUNT, at / CURVE_COUNT), CURVES);
  memory.fill(ROWS, 0, ROW_BYTES * rowCount);
  for (let index = 0; index < sampleCount(); index++) {
    findTerms(sampleAt(index));
    for (let term = 0; term < TERM_COUNT; term++) termAt(term).uses += 1;
  }
  for (let index = 0; index < rowCount; index++) {
    const row = rowAt(index);
    row.pace = pace / sqrt<f32>(1 + row.uses / 500);
    row.shrink = min<f32>(0.5, (row.pace * ridge) / max<f32>(1, row.uses));
  }
  for (let at = 0; at < coefficientCount; at++) {
    if (rowAt(at / CURVE_COUNT).uses) store<f32>(addressOf(at), <f32>load<i8>(coefficients + at));
  }
}

/** One pass over the samples, while the pace falls from the share `from` to the share `to`. */
export function fitPass(from: f32, to: f32): void {
  for (let index = 0; index < sampleCount(); index++) {
    const sample = sampleAt(index);
    findTerms(sample);
    const curves = CURVES + 4 * CURVE_COUNT * emptyCount(sample.own, sample.other);
    let early = f32x4.splat(0);
    let late = early;
    for (let term = 0; term < TERM_COUNT; term++) {
      early = f32x4.add(early, termAt(term).early);
      late = f32x4.add(late, termAt(term).late);
    }
    const parts = f32x4.add(f32x4.mul(early, v128.load(curves)), f32x4.mul(late, v128.load(curves, 16)));
    const guess =
      f32x4.extract_lane(parts, 0) +
      f32x4.extract_lane(parts, 1) +
      f32x4.extract_lane(parts, 2) +
      f32x4.extract_lane(parts, 3);
    const share = from + ((to - from) * <f32>index) / <f32>sampleCount();
    const error = sample.label - guess;
    const pull = f32x4.splat(share * (abs(error) < LARGEST_PULL ? error : copysign(LARGEST_PULL, error)));
    const earlyPull = f32x4.mul(pull, v128.load(curves));
    const latePull = f32x4.mul(pull, v128.load(curves, 16));
    for (let term = 0; term < TERM_COUNT; term++) {
      const row = termAt(term);
      const pace = f32x4.splat(row.pace);
      const kept = f32x4.splat(1 - share * row.shrink);
      row.early = f32x4.add(f32x4.mul(row.early, kept), f32x4.mul(earlyPull, pace));
      row.late = f32x4.add(f32x4.mul(row.late, kept), f32x4.mul(latePull, pace));
    }
  }
}

/** Rounds the fit into the engine's coefficients. */
export function publishFit(): void {
  for (let at = 0; at < coefficientCount; at++) {
    store<i8>(coefficients + at, max(-127, min(127, <i32>nearest(load<f32>(addressOf(at))))));
  }
  forgetWeights();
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

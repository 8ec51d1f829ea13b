// A slot's weight is a smooth curve over the game: a row of eight coefficients times eight fixed curves.
// So a reading seen in one phase also teaches its neighbours, and the file stays small.
import { rowCount, rowOfSlot, SLOT_COUNT } from './patterns.ts';

/** Scores are counted in eighths of a disc. */
export const DISC = 8;
export const CURVE_COUNT = 8;

/** The weights file, which the host copies here: a signed byte for each coefficient. */
export const coefficients = heap.alloc(CURVE_COUNT * rowCount);
export const coefficientCount = CURVE_COUNT * rowCount;

const CURVE_HEIGHTS = memory.data<f32>([1, 0.8, 0.6, 0.4, 0.3, 0.2, 0.4, 0.25]);
const FIXED_POINT = 12;
const PHASES = 61;
/** A byte for each slot in each phase, worked out when a search first needs the phase. */
const WEIGHTS = heap.alloc(PHASES * SLOT_COUNT);
const ADDRESSES = memory.data(4 * 65);
const SCALED_CURVES = memory.data(2 * CURVE_COUNT, 16);

/** Six cosines, then two curves that alternate with who will move last and fade towards the opening. */
export function curveAt(curve: i32, empties: i32): f32 {
  const time = <f64>min(empties, 60) / 60;
  const shape =
    curve < 6
      ? Math.cos(Math.PI * curve * time)
      : (empties & 1 ? 1 - time : time - 1) * Math.cos(2 * Math.PI * (curve - 6) * time);
  return <f32>shape * load<f32>(CURVE_HEIGHTS + 4 * curve);
}

function workOutWeights(empties: i32): usize {
  const weights = WEIGHTS + min(empties, PHASES - 1) * SLOT_COUNT;
  for (let curve = 0; curve < CURVE_COUNT; curve++) {
    store<i16>(SCALED_CURVES + 2 * curve, <i32>nearest(curveAt(curve, empties) * f32(i32(1) << FIXED_POINT)));
  }
  const curves = v128.load(SCALED_CURVES);
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    const parts = i32x4.dot_i16x8_s(v128.load8x8_s(coefficients + CURVE_COUNT * rowOfSlot(slot)), curves);
    const sum =
      i32x4.extract_lane(parts, 0) +
      i32x4.extract_lane(parts, 1) +
      i32x4.extract_lane(parts, 2) +
      i32x4.extract_lane(parts, 3);
    store<i8>(weights + slot, max(-127, min(127, (sum + (1 << (FIXED_POINT - 1))) >> FIXED_POINT)));
  }
  store<u32>(empties << 2, weights, ADDRESSES);
  return weights;
}

/** @inline */
export function weightsAt(empties: i32): usize {
  const weights = <usize>load<u32>(empties << 2, ADDRESSES);
  return weights ? weights : workOutWeights(empties);
}

/** To be called after `coefficients` has changed. */
export function forgetWeights(): void {
  memory.fill(ADDRESSES, 0, 4 * 65);
}

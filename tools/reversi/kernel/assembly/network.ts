// The engine's network in floats, which is what training changes. Here a head has a vector for each input.
import {
  PHASE_SLOT,
  PHASES,
  rowCount,
  rowOfSlot,
} from '../../../../src/games/reversi/kernel/assembly/patterns.ts';
import {
  HEAD_SIZE,
  HEADS,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  LAYER_POINT,
  POOLED_WEIGHTS,
  SUM_WEIGHTS,
  spreadWeights,
  WEIGHT_POINT,
  WIDTH,
  weights,
} from '../../../../src/games/reversi/kernel/assembly/weights.ts';
import { randomBelow } from './random.ts';
import { copy, VECTOR_BYTES } from './vectors.ts';

export const networkBytes = VECTOR_BYTES * rowCount + 4 * HEAD_SIZE * PHASES;
export const network = (heap.alloc(networkBytes + VECTOR_BYTES) + VECTOR_BYTES - 1) & -VECTOR_BYTES;

/** @inline */
export function rowAt(row: i32): usize {
  return network + VECTOR_BYTES * row;
}

/** @inline */
export function headAt(phase: i32): usize {
  return rowAt(rowCount) + 4 * HEAD_SIZE * phase;
}

function scatter(start: usize, count: i32, reach: f32): void {
  for (let index = 0; index < count; index++) {
    store<f32>(start + 4 * index, (reach * f32(randomBelow(2001) - 1000)) / 1000);
  }
}

/** Every phase starts alike, so that a number in a row means the same in all of them. */
export function startNetwork(): void {
  memory.fill(network, 0, networkBytes);
  scatter(rowAt(rowOfSlot(PHASE_SLOT)), WIDTH, 0.35);
  scatter(headAt(0), HIDDEN_BIASES, 0.4);
  scatter(headAt(0) + 4 * SUM_WEIGHTS, WIDTH, 0.17);
  scatter(headAt(0) + 4 * POOLED_WEIGHTS, WIDTH, 0.5);
  scatter(headAt(0) + 4 * HIDDEN_WEIGHTS, WIDTH, 0.4);
  for (let phase = 1; phase < PHASES; phase++) {
    copy(rowAt(rowOfSlot(PHASE_SLOT + phase)), rowAt(rowOfSlot(PHASE_SLOT)));
    memory.copy(headAt(phase), headAt(0), 4 * HEAD_SIZE);
  }
}

function rounded(address: usize, point: i32): i32 {
  return max(-32767, min(32767, <i32>nearest(load<f32>(address) * f32(i32(1) << point))));
}

/** Rounds the network into the engine's weights. */
export function publishNetwork(): void {
  for (let at = 0; at < WIDTH * rowCount; at++)
    store<i8>(weights + at, rounded(network + 4 * at, LAYER_POINT));
  for (let phase = 0; phase < PHASES; phase++) {
    for (let at = 0; at < HEAD_SIZE; at++) {
      const input = at / WIDTH;
      const place = at < HIDDEN_BIASES ? (input & ~1) * WIDTH + 2 * (at % WIDTH) + (input & 1) : at;
      const point = at >= HIDDEN_BIASES && at < SUM_WEIGHTS ? LAYER_POINT : WEIGHT_POINT;
      store<i16>(HEADS + 2 * (HEAD_SIZE * phase + place), rounded(headAt(phase) + 4 * at, point));
    }
  }
  spreadWeights();
}

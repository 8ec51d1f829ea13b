// The weights file: a row of signed bytes for each slot or pair of mirror images, then a head for each phase.
import { PHASES, rowCount, rowOfSlot, SLOT_COUNT } from './patterns.ts';

/** Scores are counted in eighths of a disc. */
export const DISC = 8;
/** How many numbers a row has, and each layer of the network. */
export const WIDTH = 16;
/** Four rows can be added within a byte. */
export const LARGEST_IN_ROW = 31;

// A head is 16-bit numbers. First come those of the hidden layer: for each pair of inputs, each unit's two weights.
export const HIDDEN_BIASES = WIDTH * WIDTH;
export const SUM_WEIGHTS = HIDDEN_BIASES + WIDTH;
export const POOLED_WEIGHTS = SUM_WEIGHTS + WIDTH;
export const HIDDEN_WEIGHTS = POOLED_WEIGHTS + WIDTH;
export const HEAD_SIZE = HIDDEN_WEIGHTS + WIDTH;

// Bits after the point: in rows, layers and biases; in a head's weights; and in the score.
export const LAYER_POINT = 6;
export const WEIGHT_POINT = 12;
export const SCORE_POINT = 7;

/** Where the host copies the file. */
export const weightCount = WIDTH * rowCount + 2 * HEAD_SIZE * PHASES;
export const weights = heap.alloc(weightCount);
export const HEADS = weights + WIDTH * rowCount;

/** Each slot's row, so that a reading leads straight to it. */
export const SLOTS = heap.alloc(WIDTH * SLOT_COUNT);

/** To be called after `weights` has changed. */
export function spreadWeights(): void {
  for (let slot = 0; slot < SLOT_COUNT; slot++) {
    v128.store(SLOTS + WIDTH * slot, v128.load(weights + WIDTH * rowOfSlot(slot)));
  }
}

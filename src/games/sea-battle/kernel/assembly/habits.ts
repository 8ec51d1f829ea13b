// How much the opponent likes each berth. A fleet weighs the product of its ships' likings,
// and without habits every fleet weighs 1.
import { MAX_BERTHS, MAX_LENGTH } from './board';
import { fraction } from './random';
import { firstIn, NONE, nextIn, nthIn, sizeOf, sumOver } from './sets';

const likings = heap.alloc((MAX_LENGTH + 1) * MAX_BERTHS * sizeof<f64>());
export let hasHabits: bool = false;

export function useHabits(used: bool): void {
  hasHabits = used;
}

/** Where the host writes a positive `f64` for each berth of a length. */
export function likingsAddress(length: i32): usize {
  return likings + length * MAX_BERTHS * sizeof<f64>();
}

export function liking(length: i32, berth: i32): f64 {
  return hasHabits ? load<f64>(likingsAddress(length) + berth * sizeof<f64>()) : 1;
}

export function weightOf(berths: usize, length: i32): f64 {
  return hasHabits ? sumOver(berths, likingsAddress(length)) : <f64>sizeOf(berths);
}

/** Draws in proportion to liking from a set that is not empty, and weighs `weight`. */
export function drawBerth(berths: usize, length: i32, weight: f64): i32 {
  let rest = fraction() * weight;
  if (!hasHabits) return nthIn(berths, <i32>rest);
  let berth = firstIn(berths);
  for (let next = nextIn(berths, berth); next !== NONE; next = nextIn(berths, next)) {
    rest -= liking(length, berth);
    if (rest < 0) break;
    berth = next;
  }
  return berth;
}

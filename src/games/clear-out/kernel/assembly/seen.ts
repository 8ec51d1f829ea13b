import { scoreOf, TILE_BYTES } from './position';

// Positions met so far. A slot holds 48 bits of a fingerprint and the best score that reached it;
// the other bits choose the slot. Forgetting a position only costs a repeat.
const SCORE_BITS: u64 = 0xffff;
let table: usize = 0;
let slots: u32 = 0;

/** `count` is a power of two. Returns the end of the table. */
export function placeSeen(start: usize, count: u32): usize {
  table = start;
  slots = count;
  return start + 8 * count;
}

export function forgetAll(): void {
  memory.fill(table, 0, 8 * slots);
}

export function mix(hash: u64): u64 {
  const product = (hash ^ (hash >> 31)) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
  return product ^ (product >> 29);
}

function fingerprint(position: usize): u64 {
  let first: u64 = 1;
  let second: u64 = 2;
  for (let word = position; word < position + TILE_BYTES; word += 16) {
    first = mix(first + load<u64>(word));
    second = mix(second + load<u64>(word, 8));
  }
  return mix(mix(first) + second);
}

/** Notes a position, and returns by how much its score beats the best known for the same tiles: 1 if none is. */
export function advantageOf(position: usize): i32 {
  const print = fingerprint(position);
  const slot = table + 8 * (u32(print) & (slots - 1));
  const known = load<u64>(slot);
  const score = scoreOf(position);
  const advantage = (known ^ print) <= SCORE_BITS ? score - i32(known & SCORE_BITS) : 1;
  if (advantage > 0) store<u64>(slot, (print & ~SCORE_BITS) | u64(score));
  return advantage;
}

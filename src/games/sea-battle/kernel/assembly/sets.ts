// A set of berths (see board.ts) is a run of 64-bit words in memory, passed by its address.

export const MAX_SET_BYTES: i32 = 64;
/** What `firstIn` and `nextIn` answer when no berth is left. */
export const NONE: i32 = -1;

export let setBytes: usize = 0;

export function sizeSets(berths: i32): void {
  setBytes = (<usize>((berths + 63) >> 6)) << 3;
}

export function newSets(count: i32): usize {
  return heap.alloc(count * MAX_SET_BYTES);
}

export function setAt(sets: usize, index: i32): usize {
  return sets + <usize>index * setBytes;
}

export function clear(set: usize): void {
  for (let at: usize = 0; at < setBytes; at += 8) store<u64>(set + at, 0);
}

export function copy(into: usize, set: usize): void {
  for (let at: usize = 0; at < setBytes; at += 8) store<u64>(into + at, load<u64>(set + at));
}

export function add(set: usize, berth: i32): void {
  const at = set + (berth >> 3);
  store<u8>(at, <i32>load<u8>(at) | (1 << (berth & 7)));
}

export function remove(set: usize, berth: i32): void {
  const at = set + (berth >> 3);
  store<u8>(at, <i32>load<u8>(at) & ~(1 << (berth & 7)));
}

export function union(into: usize, a: usize, b: usize): void {
  for (let at: usize = 0; at < setBytes; at += 8)
    store<u64>(into + at, load<u64>(a + at) | load<u64>(b + at));
}

export function intersection(into: usize, a: usize, b: usize): void {
  for (let at: usize = 0; at < setBytes; at += 8)
    store<u64>(into + at, load<u64>(a + at) & load<u64>(b + at));
}

/** Answers whether any berth is left. */
export function difference(into: usize, a: usize, b: usize): bool {
  let any: u64 = 0;
  for (let at: usize = 0; at < setBytes; at += 8) {
    const word = load<u64>(a + at) & ~load<u64>(b + at);
    store<u64>(into + at, word);
    any |= word;
  }
  return any !== 0;
}

export function sizeOf(set: usize): i32 {
  let size: u64 = 0;
  for (let at: usize = 0; at < setBytes; at += 8) size += popcnt(load<u64>(set + at));
  return <i32>size;
}

export function sizeOfDifference(a: usize, b: usize): i32 {
  let size: u64 = 0;
  for (let at: usize = 0; at < setBytes; at += 8) size += popcnt(load<u64>(a + at) & ~load<u64>(b + at));
  return <i32>size;
}

export function firstIn(set: usize): i32 {
  return nextIn(set, -1);
}

export function nextIn(set: usize, after: i32): i32 {
  const from = after + 1;
  let mask: u64 = u64.MAX_VALUE << (from & 63);
  for (let at = (<usize>(from >> 6)) << 3; at < setBytes; at += 8) {
    const word = load<u64>(set + at) & mask;
    if (word !== 0) return <i32>(at << 3) + <i32>ctz(word);
    mask = u64.MAX_VALUE;
  }
  return NONE;
}

/** The berth that has `rank` berths of the set before it. */
export function nthIn(set: usize, rank: i32): i32 {
  let at: usize = 0;
  let word = load<u64>(set);
  while (rank >= <i32>popcnt(word)) {
    rank -= <i32>popcnt(word);
    at += 8;
    word = load<u64>(set + at);
  }
  let bit: i32 = 0;
  for (let half: i32 = 32; half > 0; half >>= 1) {
    const below = <i32>popcnt((word >> bit) & (((<u64>1) << half) - 1));
    const passed = -(<i32>(rank >= below));
    bit += half & passed;
    rank -= below & passed;
  }
  return <i32>(at << 3) + bit;
}

/** The sum of a table of `f64`, one for each berth, over a set. */
export function sumOver(set: usize, table: usize): f64 {
  let sum: f64 = 0;
  for (let at: usize = 0; at < setBytes; at += 8) {
    for (let word = load<u64>(set + at); word !== 0; word &= word - 1) {
      sum += load<f64>(table + (at << 6) + ((<usize>ctz(word)) << 3));
    }
  }
  return sum;
}

/** Adds to such a table for each berth that is in `a` and not in `b`. */
export function addOverDifference(a: usize, b: usize, table: usize, amount: f64): void {
  for (let at: usize = 0; at < setBytes; at += 8) {
    for (let word = load<u64>(a + at) & ~load<u64>(b + at); word !== 0; word &= word - 1) {
      const entry = table + (at << 6) + ((<usize>ctz(word)) << 3);
      store<f64>(entry, load<f64>(entry) + amount);
    }
  }
}

// A beam fills with near copies of its best position, which all fail alike. So a candidate is marked down for
// each pair of stacks that it shares with those that entered its layer before it.
import { FAR, plane } from './position';

/** Few moves leap further than this, so layers this far apart take turns with one table. */
const TABLES = 16;
const PAIRS = 8;
const MOST_COUNTED = 0xffff;

/** Where the latest candidate's pairs are counted. Empty pairs have the place 0. */
const PLACES = memory.data(4 * PAIRS, 16);
let counts: usize = 0;
let tableBits = 0;

/** Each table holds `size` counts, a power of two. Returns the end of the tables. */
export function placeCounts(start: usize, size: u32): usize {
  counts = start;
  tableBits = ctz(size);
  return start + 2 * TABLES * size;
}

export function forgetCounts(): void {
  memory.fill(counts, 0, TABLES << (tableBits + 1));
}

function tableOf(layer: i32): usize {
  return counts + ((layer & (TABLES - 1)) << (tableBits + 1));
}

export function forgetLayer(layer: i32): void {
  memory.fill(tableOf(layer), 0, 2 << tableBits);
}

function scrambled(hashes: v128, bits: v128): v128 {
  const product = i32x4.mul(i32x4.add(hashes, bits), i32x4.splat(0x2c1b3c6d));
  return v128.xor(product, i32x4.shr_u(product, 15));
}

function placesOf(half: usize): v128 {
  const hashes = scrambled(
    scrambled(scrambled(i32x4.splat(0), plane(half, 0)), plane(half, 1)),
    plane(half, 2),
  );
  return i32x4.shl(i32x4.shr_u(hashes, 32 - tableBits), 1);
}

/** The sum over a position's pairs of the doublings in how often each has been counted. */
export function crowdingOf(position: usize, layer: i32): f32 {
  v128.store(PLACES, inline.always(placesOf(position)));
  v128.store(PLACES, inline.always(placesOf(position + FAR)), 16);
  const table = inline.always(tableOf(layer));
  let product: f64 = 1;
  for (let pair = 0; pair < PAIRS; pair++)
    product *= f64(load<u16>(table + load<usize>(PLACES + 4 * pair))) + 1;
  // A float's bits rise almost as its logarithm does.
  return f32(i32(reinterpret<i64>(product) >> 42) - (1023 << 10)) * (1 / f32(1024));
}

/** Counts the pairs of the position last given to `crowdingOf`. */
export function countPairs(layer: i32): void {
  const table = inline.always(tableOf(layer));
  for (let pair = 0; pair < PAIRS; pair++) {
    const place = load<usize>(PLACES + 4 * pair);
    store<u16>(table + place, min(MOST_COUNTED, i32(load<u16>(table + place)) + i32(place !== 0)));
  }
}

// The evaluation looks at 16 groups of squares from each corner. Each reads as a number in balanced ternary
// (the mover's disc 1, empty 0, the other's -1), so that a change of turn only changes the sign.
import { bit, firstOf } from './board.ts';

// biome-ignore format: one shape a line, as its size and then its squares as seen from a1
const SHAPES = memory.data<u8>([
  10, 0, 1, 2, 3, 4, 5, 6, 7, 9, 14, // the edge, with b2 and g2
  8, 24, 25, 26, 27, 28, 29, 30, 31, // the fourth row
  10, 0, 1, 2, 3, 4, 8, 9, 10, 11, 12, // the corner's 5 × 2
  8, 16, 17, 18, 19, 20, 21, 22, 23, // the third row
  9, 0, 1, 2, 8, 9, 10, 16, 17, 18, // the corner's 3 × 3
  10, 0, 1, 2, 3, 8, 9, 10, 16, 17, 24, // the corner's triangle
  8, 8, 9, 10, 11, 12, 13, 14, 15, // the second row
  5, 4, 11, 18, 25, 32, // the diagonals
  6, 5, 12, 19, 26, 33, 40,
  7, 6, 13, 20, 27, 34, 41, 48,
  8, 0, 9, 18, 27, 36, 45, 54, 63,
  0,
]);

/** Each shape, and its mirror image in the corner's diagonal where that lies on other squares. */
export const CORNER_PATTERNS = 16;
/** Readings are 16 bits each. */
export const CORNER_BYTES = 2 * CORNER_PATTERNS;
export const READINGS_BYTES = 4 * CORNER_BYTES;
const MIRROR = 4;

const MOST_MOVES = 40;
export const PHASES = 61;
/** A slot is one reading of one shape, one number of moves for one side, or one number of empty squares. */
export const OWN_MOVES_SLOT = 19683 + 3 * 59049 + 4 * 6561 + 243 + 729 + 2187;
export const OTHER_MOVES_SLOT = OWN_MOVES_SLOT + MOST_MOVES;
export const PHASE_SLOT = OTHER_MOVES_SLOT + MOST_MOVES;
export const SLOT_COUNT = PHASE_SLOT + PHASES;

/** For each square, what a disc there adds to each reading. */
const PLACE_VALUES = memory.data(64 * READINGS_BYTES, 64);
/** For each pattern of a corner, the slot of its empty reading. */
const CENTRES = memory.data(4 * CORNER_PATTERNS, 64);
/** The readings along the line being searched, by number of empty squares. */
const READINGS = memory.data(65 * READINGS_BYTES, 64);
/** For each slot, its row of weights. Mirror images share one. */
const ROWS = heap.alloc(4 * SLOT_COUNT);
export let rowCount = 0;

/** @inline */
export function readingsAt(empties: i32): usize {
  return READINGS + empties * READINGS_BYTES;
}

/** @inline */
export function centreOf(pattern: i32): i32 {
  return load<i32>(pattern << 2, CENTRES);
}

/** @inline */
export function rowOfSlot(slot: i32): i32 {
  return load<i32>(ROWS + (slot << 2));
}

/** @inline */
function turn(from: usize, to: usize, once: usize, lessTwice: v128, part: usize): void {
  const before = i16x8.add(v128.load(from + part), v128.load(once + part));
  v128.store(to + part, i16x8.sub(i16x8.add(lessTwice, lessTwice), before));
}

/** Derives the readings after a move from those before it, when `empties` squares were empty. @inline */
export function readMove(empties: i32, square: i32, flips: u64): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let left = flips; left; left &= left - 1) {
    const values = firstOf(left) * READINGS_BYTES;
    a = i16x8.sub(a, v128.load(values, PLACE_VALUES));
    b = i16x8.sub(b, v128.load(values, PLACE_VALUES + 16));
    c = i16x8.sub(c, v128.load(values, PLACE_VALUES + 32));
    d = i16x8.sub(d, v128.load(values, PLACE_VALUES + 48));
    e = i16x8.sub(e, v128.load(values, PLACE_VALUES + 64));
    f = i16x8.sub(f, v128.load(values, PLACE_VALUES + 80));
    g = i16x8.sub(g, v128.load(values, PLACE_VALUES + 96));
    h = i16x8.sub(h, v128.load(values, PLACE_VALUES + 112));
  }
  const from = readingsAt(empties);
  const to = readingsAt(empties - 1);
  const placed = PLACE_VALUES + square * READINGS_BYTES;
  turn(from, to, placed, a, 0);
  turn(from, to, placed, b, 16);
  turn(from, to, placed, c, 32);
  turn(from, to, placed, d, 48);
  turn(from, to, placed, e, 64);
  turn(from, to, placed, f, 80);
  turn(from, to, placed, g, 96);
  turn(from, to, placed, h, 112);
}

export function readPass(empties: i32): void {
  for (let at = readingsAt(empties); at < readingsAt(empties + 1); at += 16) {
    v128.store(at, i16x8.neg(v128.load(at)));
  }
}

/** Reads a position from scratch. */
export function readPosition(own: u64, other: u64, empties: i32): void {
  for (let part = 0; part < READINGS_BYTES; part += CORNER_BYTES) {
    let first = i16x8.splat(0);
    let second = first;
    for (let left = own | other; left; left &= left - 1) {
      const values = firstOf(left) * READINGS_BYTES + part;
      const sign = i16x8.splat(<i16>(2 * (i32(own >> ctz(left)) & 1) - 1));
      first = i16x8.add(first, i16x8.mul(sign, v128.load(values, PLACE_VALUES)));
      second = i16x8.add(second, i16x8.mul(sign, v128.load(values, PLACE_VALUES + 16)));
    }
    v128.store(readingsAt(empties) + part, first);
    v128.store(readingsAt(empties) + part, second, 16);
  }
}

/** A square of a shape under one of the board's eight symmetries, the first four of which choose a corner. */
function squareOf(shape: usize, place: i32, symmetry: i32): i32 {
  const listed = <i32>load<u8>(shape + 1 + place);
  const square = symmetry & MIRROR ? ((listed & 7) << 3) | (listed >> 3) : listed;
  return square ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
}

function squaresOf(shape: usize, symmetry: i32): u64 {
  let squares: u64 = 0;
  for (let place = 0; place < <i32>load<u8>(shape); place++) squares |= bit(squareOf(shape, place, symmetry));
  return squares;
}

/** Gives rows to a shape's slots. `pattern` is the shape as listed, which `mirror` maps onto itself. */
function assignRows(shape: usize, pattern: i32, mirror: i32, firstSlot: i32): void {
  const size = <i32>load<u8>(shape);
  const images = ROWS + (firstSlot << 2);
  store<i32>(images, 0);
  for (let place = 0, known = 1; place < size; place++, known *= 3) {
    const value = <i32>load<i16>(squareOf(shape, place, mirror) * READINGS_BYTES + 2 * pattern, PLACE_VALUES);
    for (let slot = known; slot < 3 * known; slot++) {
      store<i32>(images + (slot << 2), load<i32>(images + ((slot - known) << 2)) + value);
    }
  }
  for (let slot = 0, slots = 3 ** size; slot < slots; slot++) {
    const image = load<i32>(images + (slot << 2));
    store<i32>(images + (slot << 2), image < slot ? rowOfSlot(firstSlot + image) : rowCount++);
  }
}

function addPattern(pattern: i32, shape: usize, mirror: i32, firstSlot: i32): void {
  const size = <i32>load<u8>(shape);
  for (let corner = 0; corner < 4; corner++) {
    for (let place = 0; place < size; place++) {
      const values = squareOf(shape, place, corner + mirror) * READINGS_BYTES + corner * CORNER_BYTES;
      store<i16>(values + 2 * pattern, 3 ** place, PLACE_VALUES);
    }
  }
  store<i32>(pattern << 2, firstSlot + 3 ** size / 2, CENTRES);
}

function layOutPatterns(): void {
  let pattern = 0;
  let slot = 0;
  for (let shape = SHAPES; load<u8>(shape); shape += 1 + load<u8>(shape)) {
    const isSymmetric = squaresOf(shape, MIRROR) === squaresOf(shape, 0);
    addPattern(pattern, shape, 0, slot);
    assignRows(shape, pattern++, isSymmetric ? MIRROR : 0, slot);
    if (!isSymmetric) addPattern(pattern++, shape, MIRROR, slot);
    slot += 3 ** <i32>load<u8>(shape);
  }
  for (; slot < SLOT_COUNT; slot++) store<i32>(ROWS + (slot << 2), rowCount++);
}

layOutPatterns();

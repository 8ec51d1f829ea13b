// The evaluation looks at 46 groups of squares. Each reads as a number in balanced ternary (the mover's
// disc 1, empty 0, the other's -1), so that a change of turn only changes the sign.
import { bit, firstOf } from './board.ts';

// biome-ignore format: one shape a line, as its size and then its squares near a1
const SHAPES = memory.data<u8>([
  9, 0, 1, 2, 8, 9, 10, 16, 17, 18, // the corner's 3 × 3
  10, 0, 1, 2, 3, 4, 5, 6, 7, 9, 14, // the edge, with b2 and g2
  10, 0, 1, 2, 3, 8, 9, 10, 16, 17, 24, // the corner's triangle
  10, 0, 1, 2, 3, 4, 8, 9, 10, 11, 12, // the corner's 5 × 2
  8, 8, 9, 10, 11, 12, 13, 14, 15, // the second, third and fourth rows
  8, 16, 17, 18, 19, 20, 21, 22, 23,
  8, 24, 25, 26, 27, 28, 29, 30, 31,
  5, 4, 11, 18, 25, 32, // the diagonals
  6, 5, 12, 19, 26, 33, 40,
  7, 6, 13, 20, 27, 34, 41, 48,
  8, 7, 14, 21, 28, 35, 42, 49, 56,
  0,
]);

export const PATTERN_COUNT = 46;
/** Readings are 16 bits each, padded to whole vectors. */
export const READINGS_BYTES = 96;

const MOST_MOVES = 40;
const PATTERN_SLOTS = 19683 + 3 * 59049 + 4 * 6561 + 243 + 729 + 2187;
/** A slot is one reading of one shape, or one number of moves for one side. */
export const SLOT_COUNT = PATTERN_SLOTS + 2 * MOST_MOVES;
export const OWN_MOVES_SLOT = PATTERN_SLOTS;
export const OTHER_MOVES_SLOT = PATTERN_SLOTS + MOST_MOVES;

/** For each square, what a disc there adds to each reading. */
const PLACE_VALUES = memory.data(64 * READINGS_BYTES, 64);
/** For each pattern, the slot of its empty reading. */
const CENTRES = memory.data(4 * PATTERN_COUNT, 64);
/** The readings along the line being searched, by number of empty squares. */
const READINGS = memory.data(65 * READINGS_BYTES, 64);
/** For each slot, its row of coefficients. Mirror images share one. */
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

/** Writes at `to` the readings of `from` with `once` and twice `twice` added, seen by the other side. @inline */
function addAndTurn(from: usize, to: usize, once: usize, twice: u64): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  for (let left = twice; left; left &= left - 1) {
    const values = firstOf(left) * READINGS_BYTES;
    a = i16x8.sub(a, v128.load(values, PLACE_VALUES));
    b = i16x8.sub(b, v128.load(values, PLACE_VALUES + 16));
    c = i16x8.sub(c, v128.load(values, PLACE_VALUES + 32));
    d = i16x8.sub(d, v128.load(values, PLACE_VALUES + 48));
    e = i16x8.sub(e, v128.load(values, PLACE_VALUES + 64));
    f = i16x8.sub(f, v128.load(values, PLACE_VALUES + 80));
  }
  v128.store(to, i16x8.sub(i16x8.add(a, a), i16x8.add(v128.load(from), v128.load(once))));
  v128.store(to, i16x8.sub(i16x8.add(b, b), i16x8.add(v128.load(from, 16), v128.load(once, 16))), 16);
  v128.store(to, i16x8.sub(i16x8.add(c, c), i16x8.add(v128.load(from, 32), v128.load(once, 32))), 32);
  v128.store(to, i16x8.sub(i16x8.add(d, d), i16x8.add(v128.load(from, 48), v128.load(once, 48))), 48);
  v128.store(to, i16x8.sub(i16x8.add(e, e), i16x8.add(v128.load(from, 64), v128.load(once, 64))), 64);
  v128.store(to, i16x8.sub(i16x8.add(f, f), i16x8.add(v128.load(from, 80), v128.load(once, 80))), 80);
}

/** Derives the readings after a move from those before it, when `empties` squares were empty. @inline */
export function readMove(empties: i32, square: i32, flips: u64): void {
  addAndTurn(readingsAt(empties), readingsAt(empties - 1), PLACE_VALUES + square * READINGS_BYTES, flips);
}

export function readPass(empties: i32): void {
  for (let at = readingsAt(empties); at < readingsAt(empties + 1); at += 16) {
    v128.store(at, i16x8.neg(v128.load(at)));
  }
}

/** Reads a position from scratch. */
export function readPosition(own: u64, other: u64, empties: i32): void {
  for (let part = 0; part < READINGS_BYTES; part += 16) {
    let sum = i16x8.splat(0);
    for (let left = own; left; left &= left - 1) {
      sum = i16x8.add(sum, v128.load(firstOf(left) * READINGS_BYTES + part, PLACE_VALUES));
    }
    for (let left = other; left; left &= left - 1) {
      sum = i16x8.sub(sum, v128.load(firstOf(left) * READINGS_BYTES + part, PLACE_VALUES));
    }
    v128.store(readingsAt(empties) + part, sum);
  }
}

/** A square of a shape under one of the board's eight symmetries. */
function squareOf(shape: usize, place: i32, symmetry: i32): i32 {
  const square = <i32>load<u8>(shape + 1 + place) ^ (symmetry & 1 ? 7 : 0) ^ (symmetry & 2 ? 56 : 0);
  return symmetry & 4 ? ((square & 7) << 3) | (square >> 3) : square;
}

function squaresOf(shape: usize, symmetry: i32): u64 {
  let squares: u64 = 0;
  for (let place = 0; place < <i32>load<u8>(shape); place++) squares |= bit(squareOf(shape, place, symmetry));
  return squares;
}

/** The first symmetry that puts a shape on the same squares as this one does. */
function firstAlike(shape: usize, symmetry: i32): i32 {
  let first = 0;
  while (squaresOf(shape, first) !== squaresOf(shape, symmetry)) first++;
  return first;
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

function layOutPatterns(): void {
  let pattern = 0;
  let slot = 0;
  for (let shape = SHAPES; load<u8>(shape); shape += 1 + load<u8>(shape)) {
    const size = <i32>load<u8>(shape);
    const listed = pattern;
    let mirror = 0;
    for (let symmetry = 0; symmetry < 8; symmetry++) {
      const alike = firstAlike(shape, symmetry);
      if (alike === 0 && squareOf(shape, 1, symmetry) !== squareOf(shape, 1, 0)) mirror = symmetry;
      if (alike !== symmetry) continue;
      for (let place = 0; place < size; place++) {
        store<i16>(squareOf(shape, place, symmetry) * READINGS_BYTES + 2 * pattern, 3 ** place, PLACE_VALUES);
      }
      store<i32>(pattern++ << 2, slot + 3 ** size / 2, CENTRES);
    }
    assignRows(shape, listed, mirror, slot);
    slot += 3 ** size;
  }
  for (; slot < SLOT_COUNT; slot++) store<i32>(ROWS + (slot << 2), rowCount++);
}

layOutPatterns();

// A berth is a place for a ship of a known length: its first cell if it lies across,
// and that plus the number of cells if it lies down.
import { add, clear, newSets, setAt, sizeSets, union } from './sets';

const MAX_SIZE: i32 = 16;
export const MAX_LENGTH: i32 = 8;
export const MAX_CELLS: i32 = MAX_SIZE * MAX_SIZE;
export const MAX_BERTHS: i32 = 2 * MAX_CELLS;
const LENGTHS: i32 = MAX_LENGTH + 1;

export let size: i32 = 0;
export let cells: i32 = 0;
export let mayTouch: bool = true;
/** One bit for each length whose tables are filled. */
let knownLengths: u32 = 0;

const onBoardSets = newSets(LENGTHS);
const coveringSets = newSets(LENGTHS * MAX_CELLS);
const clashingSets = newSets(LENGTHS * LENGTHS * MAX_BERTHS);

export function berthsOnBoard(length: i32): usize {
  return setAt(onBoardSets, length);
}

export function berthsCovering(cell: i32, length: i32): usize {
  return setAt(coveringSets, length * cells + cell);
}

/** The berths that a ship at `berth` denies to a ship of `otherLength`. */
export function berthsClashing(length: i32, berth: i32, otherLength: i32): usize {
  return setAt(clashingSets, (length * LENGTHS + otherLength) * 2 * cells + berth);
}

export function firstCell(berth: i32): i32 {
  return berth < cells ? berth : berth - cells;
}

/** From one cell of a ship to the next. */
export function strideOf(berth: i32): i32 {
  return berth < cells ? 1 : size;
}

export function setBoard(newSize: i32, touching: bool): void {
  if (newSize === size && touching === mayTouch) return;
  size = newSize;
  cells = size * size;
  mayTouch = touching;
  knownLengths = 0;
  sizeSets(2 * cells);
  learnLength(1);
}

export function learnLength(length: i32): void {
  if (knownLengths & (1 << length)) return;
  knownLengths |= 1 << length;
  clear(berthsOnBoard(length));
  for (let cell = 0; cell < cells; cell++) clear(berthsCovering(cell, length));
  for (let berth = 0; berth < 2 * cells; berth++) {
    if (!isOnBoard(length, berth)) continue;
    add(berthsOnBoard(length), berth);
    for (let part = 0; part < length; part++) {
      add(berthsCovering(firstCell(berth) + part * strideOf(berth), length), berth);
    }
  }
  for (let other = 1; other < LENGTHS; other++) {
    if (!(knownLengths & (1 << other))) continue;
    for (let berth = 0; berth < 2 * cells; berth++) {
      if (isOnBoard(length, berth)) findClashes(length, berth, other);
      if (isOnBoard(other, berth)) findClashes(other, berth, length);
    }
  }
}

function isOnBoard(length: i32, berth: i32): bool {
  if (berth < cells) return (berth % size) + length <= size;
  // A ship of one cell lies the same both ways, and must be counted once.
  return length > 1 && firstCell(berth) / size + length <= size;
}

function findClashes(length: i32, berth: i32, otherLength: i32): void {
  const clashing = berthsClashing(length, berth, otherLength);
  const first = firstCell(berth);
  const last = first + (length - 1) * strideOf(berth);
  const margin = mayTouch ? 0 : 1;
  clear(clashing);
  for (let row = max(0, first / size - margin); row <= min(size - 1, last / size + margin); row++) {
    const lastColumn = min(size - 1, (last % size) + margin);
    for (let column = max(0, (first % size) - margin); column <= lastColumn; column++) {
      union(clashing, clashing, berthsCovering(row * size + column, otherLength));
    }
  }
}

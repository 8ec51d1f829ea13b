// A position is two sets of squares: `own` for the side to move, and `other`.
import { COLUMN_A, COLUMN_TO_BYTE, FIRST_QUADRANT, H8, INNER_COLUMNS } from './masks.ts';

export const NO_SQUARE = 64;

/** For each square, its four rays towards h8 and then the four opposite ones. */
const RAYS = memory.data(64 * 8 * 8, 64);
/** For each square: its two diagonals, its neighbours and its quadrant. */
const SURROUNDINGS = memory.data(64 * 4 * 8, 64);
/** By place in a full line, and by the mover's discs in that line: how many discs flip. */
const LINE_FLIPS = memory.data(8 * 256, 64);

/** @inline */
export function bit(square: i32): u64 {
  return (<u64>1) << square;
}

/** @inline */
export function count(squares: u64): i32 {
  return <i32>popcnt(squares);
}

/** @inline */
export function firstOf(squares: u64): i32 {
  return <i32>ctz(squares);
}

/** @inline */
export function emptyCount(own: u64, other: u64): i32 {
  return count(~(own | other));
}

/** @inline */
export function neighboursOf(square: i32): u64 {
  return load<u64>(square << 5, SURROUNDINGS + 16);
}

/** @inline */
export function quadrantOf(square: i32): u64 {
  return load<u64>(square << 5, SURROUNDINGS + 24);
}

/** The quadrants that hold an odd number of empty squares. */
export function oddQuadrants(empty: u64): u64 {
  let odd: u64 = 0;
  for (let left = empty; left; left &= left - 1) odd ^= quadrantOf(firstOf(left));
  return odd;
}

/** The disc difference of a finished game, with the empty squares going to the winner. @inline */
export function finalScore(own: u64, other: u64): i32 {
  const lead = count(own) - count(other);
  if (lead === 0) return 0;
  return lead > 0 ? 64 - 2 * count(other) : 2 * count(own) - 64;
}

/** The diagonal through a square that runs like a1-h8 (0) or like h1-a8 (1), without the square. @inline */
export function diagonalOf(square: i32, slope: i32): u64 {
  return load<u64>((square << 5) + (slope << 3), SURROUNDINGS);
}

export function upwardRay(square: i32, line: i32): u64 {
  return load<u64>((square << 6) + 8 * line, RAYS);
}

/** @inline */
function flankedUpwards(own: u64, stops: u64, ray: u64): u64 {
  const ahead = stops & ray;
  const run = (ahead ^ (ahead - 1)) & ray;
  return select<u64>(run, 0, (run & own) !== 0);
}

/** @inline */
function flankedDownwards(own: u64, stops: u64, ray: u64): u64 {
  const run = <u64>(<i64>H8 >> <i64>clz(stops & ray)) & ray;
  return select<u64>(run, 0, (run & own) !== 0);
}

/** The discs that a move on an empty square flips. @inline */
export function flipsOf(own: u64, other: u64, square: i32): u64 {
  const rays = square << 6;
  const stops = ~other;
  return (
    other &
    (flankedUpwards(own, stops, load<u64>(rays, RAYS)) |
      flankedUpwards(own, stops, load<u64>(rays, RAYS + 8)) |
      flankedUpwards(own, stops, load<u64>(rays, RAYS + 16)) |
      flankedUpwards(own, stops, load<u64>(rays, RAYS + 24)) |
      flankedDownwards(own, stops, load<u64>(rays, RAYS + 32)) |
      flankedDownwards(own, stops, load<u64>(rays, RAYS + 40)) |
      flankedDownwards(own, stops, load<u64>(rays, RAYS + 48)) |
      flankedDownwards(own, stops, load<u64>(rays, RAYS + 56)))
  );
}

/** How many discs a move on the last empty square flips. @inline */
export function lastFlipCount(own: u64, square: i32): i32 {
  const column = square & 7;
  const byColumn = column << 8;
  const inRow = <i32>(own >> (square & 56)) & 255;
  const inColumn = <i32>((((own >> column) & COLUMN_A) * COLUMN_TO_BYTE) >> 56);
  const inFalling = <i32>(((own & diagonalOf(square, 0)) * COLUMN_A) >> 56);
  const inRising = <i32>(((own & diagonalOf(square, 1)) * COLUMN_A) >> 56);
  return (
    <i32>load<u8>(byColumn + inRow, LINE_FLIPS) +
    <i32>load<u8>(((square & 56) << 5) + inColumn, LINE_FLIPS) +
    <i32>load<u8>(byColumn + inFalling, LINE_FLIPS) +
    <i32>load<u8>(byColumn + inRising, LINE_FLIPS)
  );
}

/** The squares just past each run of `through` that starts next to `own`, both ways along a line. @inline */
function pastRuns(own: u64, through: u64, step: u64): u64 {
  const pairs = through & (through << step);
  let up = through & (own << step);
  up |= through & (up << step);
  up |= pairs & (up << (2 * step));
  up |= pairs & (up << (2 * step));
  const lowerPairs = pairs >> step;
  let down = through & (own >> step);
  down |= through & (down >> step);
  down |= lowerPairs & (down >> (2 * step));
  down |= lowerPairs & (down >> (2 * step));
  return (up << step) | (down >> step);
}

/** @inline */
export function movesOf(own: u64, other: u64): u64 {
  const inner = other & INNER_COLUMNS;
  const reached =
    pastRuns(own, inner, 1) | pastRuns(own, other, 8) | pastRuns(own, inner, 7) | pastRuns(own, inner, 9);
  return reached & ~(own | other);
}

function rayFrom(square: i32, across: i32, down: i32): u64 {
  let ray: u64 = 0;
  let column = (square & 7) + across;
  let row = (square >> 3) + down;
  for (; <u32>column < 8 && <u32>row < 8; column += across, row += down) ray |= bit(8 * row + column);
  return ray;
}

function describeSquare(square: i32): void {
  let neighbours: u64 = 0;
  for (let line = 0; line < 4; line++) {
    const across = line === 0 ? 1 : line - 2;
    const down = line === 0 ? 0 : 1;
    const upwards = rayFrom(square, across, down);
    const downwards = rayFrom(square, -across, -down);
    store<u64>((square << 6) + 8 * line, upwards, RAYS);
    store<u64>((square << 6) + 8 * line, downwards, RAYS + 32);
    if (across * down !== 0)
      store<u64>((square << 5) + (across > 0 ? 0 : 8), upwards | downwards, SURROUNDINGS);
    // A neighbour on the rim has nothing behind it, so it can never be flanked from here.
    if (count(upwards) > 1) neighbours |= bit(firstOf(upwards));
    if (count(downwards) > 1) neighbours |= H8 >> clz(downwards);
  }
  store<u64>(square << 5, neighbours, SURROUNDINGS + 16);
  store<u64>(square << 5, FIRST_QUADRANT << (square & 0b100100), SURROUNDINGS + 24);
}

for (let square = 0; square < 64; square++) describeSquare(square);
for (let entry = 0; entry < 8 * 256; entry++) {
  const own = <u64>(entry & 255);
  store<u8>(entry, count(flipsOf(own, own ^ 255, entry >> 8)), LINE_FLIPS);
}

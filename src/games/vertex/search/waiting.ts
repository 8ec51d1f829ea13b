import { opponent, type Seat } from '../../../core/rules/game.ts';
import { grid } from '../board.ts';
import { MOST_STEADY_CHIPS } from '../hand.ts';
import { type Field, maskOf, openIn, supportedBy, topRow } from './field.ts';

/**
 * A steady hand with a wild chip reaches the apex from any chip above this row, if it is large enough. So two
 * sides with a power each fill the rows from here down, and the one that runs out of room must offer the leap.
 */
export const FIRST_SAFE_ROW = MOST_STEADY_CHIPS + 1;

const ROWS = grid.rows;
const SHARED = 8;
const PER_SIDE = 8;
export const WAITING_FEATURES = SHARED + 2 * PER_SIDE;

function sizeOf(mask: number): number {
  let size = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** By safe vertices left, the chance of the side to be dealt, if every chip used one up. Running out leaves about 1 in 3. */
const countdown: number[] = [];
for (let left = 0; left <= ROWS * ROWS; left++) {
  const after = (chips: number): number => (chips > left ? 1 / 3 : 1 - (countdown[left - chips] ?? 0));
  countdown.push((after(2) + after(3)) / 2);
}

/** Scratch rows, by seat: the safe vertices that its plain chips can reach. */
const rooms = [new Int32Array(ROWS), new Int32Array(ROWS)] as const;
const roomOf = (seat: Seat): Int32Array => (seat === 0 ? rooms[0] : rooms[1]);

/** Chips never lead downwards, so one pass from the base fills the room. */
function flood(field: Field, seat: Seat): void {
  for (let row = ROWS - 1, below = 0; row >= FIRST_SAFE_ROW; row--) {
    const own = maskOf(field, seat, row);
    const open = openIn(field, row);
    let room = 0;
    for (let before = -1; room !== before; ) {
      before = room;
      room |= supportedBy(own | room, below) & open;
    }
    roomOf(seat)[row] = room;
    below = own | room;
  }
}

/** The safe vertices that a side's plain chips can still reach. */
export function roomLeft(field: Field, seat: Seat): number {
  flood(field, seat);
  return roomOf(seat).reduce((size, row) => size + sizeOf(row), 0);
}

function describeRoom(field: Field, seat: Seat, into: Float64Array, at: number): void {
  const room = roomOf(seat);
  let size = 0;
  let unshared = 0;
  let adjacent = 0;
  for (let row = FIRST_SAFE_ROW; row < ROWS; row++) {
    const here = room[row] ?? 0;
    size += sizeOf(here);
    unshared += sizeOf(here & ~(roomOf(opponent(seat))[row] ?? 0));
    adjacent += sizeOf(here & supportedBy(maskOf(field, seat, row), maskOf(field, seat, row + 1)));
  }
  // A chip on the highest safe row gives plain chips a way out of safety, which they must take in the end.
  const exposed = topRow(field, seat) <= FIRST_SAFE_ROW;
  into[at] = size / 12 - 1;
  into[at + 1] = 2 / (1 + size);
  into[at + 2] = Math.min(size, 6) / 3 - 1;
  into[at + 3] = Math.min(unshared, 12) / 6 - 1;
  into[at + 4] = Math.min(adjacent, 6) / 3 - 1;
  into[at + 5] = Number(exposed);
  into[at + 6] = Number(exposed || room[FIRST_SAFE_ROW] !== 0);
  into[at + 7] = exposed ? 4 / (2 + size) : 0;
}

/** Writes, from `at` on, how long each side can go on waiting. `seat` is about to be dealt a hand. */
export function describeWaiting(
  field: Field,
  seat: Seat,
  bothLeap: boolean,
  into: Float64Array,
  at: number,
): void {
  flood(field, 0);
  flood(field, 1);
  let left = 0;
  let deadEnds = 0;
  let wildOnly = 0;
  for (let row = FIRST_SAFE_ROW; row < ROWS; row++) {
    const here = openIn(field, row);
    const above = openIn(field, row - 1);
    left += sizeOf(here);
    // A wild chip on a dead end gives its owner's plain chips nowhere new to go.
    deadEnds += sizeOf(here & ~((here << 1) | (here >> 1) | above | (above << 1)));
    wildOnly += sizeOf(here & ~((rooms[0][row] ?? 0) | (rooms[1][row] ?? 0)));
  }
  const top = Math.min(topRow(field, 0), topRow(field, 1));
  into[at] = Number(bothLeap);
  into[at + 1] = Number(top < FIRST_SAFE_ROW);
  into[at + 2] = left / 16 - 1.5;
  into[at + 3] = 4 / (2 + left);
  into[at + 4] = bothLeap ? 8 * (countdown[left] ?? 0) - 4 : 0;
  into[at + 5] = Math.min(deadEnds, 6) / 3;
  into[at + 6] = Math.min(wildOnly, 12) / 6;
  into[at + 7] = Math.min(left, 10) / 5 - 1;
  describeRoom(field, seat, into, at + SHARED);
  describeRoom(field, opponent(seat), into, at + SHARED + PER_SIDE);
}

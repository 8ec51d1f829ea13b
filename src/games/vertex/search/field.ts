import { opponent, type Seat } from '../../../core/rules/game.ts';
import { type Cell, columnOf, rowOf } from '../../../core/rules/grid.ts';
import { grid, homes, ownerOf, vertices } from '../board.ts';

/** The board as the search holds it: for each side, a bit mask of every row from the apex down. */
export type Field = readonly number[];

const ROWS = grid.rows;
/** An empty row lies under each side's base, so that every row has one below it. */
const STRIDE = ROWS + 1;
const rowAt = vertices.map((vertex) => rowOf(grid, vertex));
const bitAt = vertices.map((vertex) => 1 << columnOf(grid, vertex));

export const OUT_OF_REACH = 16;

export function maskOf(field: Field, seat: Seat, row: number): number {
  return field[seat * STRIDE + row] ?? 0;
}

export function openIn(field: Field, row: number): number {
  return ((2 << row) - 1) & ~(maskOf(field, 0, row) | maskOf(field, 1, row));
}

export function supportedBy(beside: number, below: number): number {
  return (beside << 1) | (beside >> 1) | below | (below >> 1);
}

function homeIn(row: number, seat: Seat): number {
  return row === ROWS - 1 ? (bitAt[homes[seat] ?? 0] ?? 0) : 0;
}

export function withChipOn(field: Field, vertex: Cell, seat: Seat): Field {
  const next = field.slice();
  const row = rowAt[vertex] ?? 0;
  next[seat * STRIDE + row] = maskOf(field, seat, row) | (bitAt[vertex] ?? 0);
  return next;
}

export function fieldOf(chips: string): Field {
  return vertices.reduce<Field>(
    (field, vertex) => {
      const owner = ownerOf(chips, vertex);
      return owner === undefined ? field : withChipOn(field, vertex, owner);
    },
    new Array<number>(2 * STRIDE).fill(0),
  );
}

export function holds(field: Field, seat: Seat, vertex: Cell): boolean {
  return (maskOf(field, seat, rowAt[vertex] ?? 0) & (bitAt[vertex] ?? 0)) !== 0;
}

/** The vertices that a chip may take, from the apex down. */
export function placesOn(field: Field, seat: Seat, wild: boolean): Cell[] {
  const leanedOn = wild ? opponent(seat) : seat;
  const places: Cell[] = [];
  for (let row = 0, first = 0; row < ROWS; first += ++row) {
    const beside = maskOf(field, seat, row) | maskOf(field, leanedOn, row);
    const below = maskOf(field, seat, row + 1) | maskOf(field, leanedOn, row + 1);
    let open = (supportedBy(beside, below) | homeIn(row, seat)) & openIn(field, row);
    for (; open !== 0; open &= open - 1) places.push(first + 31 - Math.clz32(open & -open));
  }
  return places;
}

/** The row of a side's highest chip; one under the base if it has none. */
export function topRow(field: Field, seat: Seat): number {
  let row = 0;
  while (row < ROWS && maskOf(field, seat, row) === 0) row++;
  return row;
}

/** Whether a side has two or more ways up from a row, so that one chip cannot stop it. */
export function forksAbove(field: Field, seat: Seat, row: number): boolean {
  const ways = row > 0 ? supportedBy(0, maskOf(field, seat, row)) & openIn(field, row - 1) : 0;
  return (ways & (ways - 1)) !== 0;
}

/** Scratch rows for the two floods below. */
const reached = new Int32Array(STRIDE);
const passable = new Int32Array(STRIDE);

/** The fewest plain chips that take a side to each of `goals`, or `OUT_OF_REACH` if it is taken or cut off. */
export function measureNeeds(field: Field, seat: Seat, goals: readonly Cell[], needs: number[]): void {
  for (let row = 0; row < ROWS; row++) {
    reached[row] = maskOf(field, seat, row);
    passable[row] = openIn(field, row);
  }
  let sought = 0;
  for (let goal = 0; goal < goals.length; goal++) {
    needs[goal] = OUT_OF_REACH;
    if (isIn(passable, goals[goal] ?? 0)) sought++;
  }
  const top = topRow(field, seat);
  for (let spent = 1, gained = 1; sought > 0 && gained !== 0 && spent < OUT_OF_REACH; spent++) {
    gained = 0;
    // Going down the rows, each grows from the one below as that stood a chip ago.
    for (let row = Math.max(0, top - spent); row < ROWS; row++) {
      const here = reached[row] ?? 0;
      const next = (supportedBy(here, reached[row + 1] ?? 0) | homeIn(row, seat)) & (passable[row] ?? 0);
      gained |= next & ~here;
      reached[row] = here | next;
    }
    for (let goal = 0; goal < goals.length; goal++) {
      const vertex = goals[goal] ?? 0;
      if (needs[goal] !== OUT_OF_REACH || !isIn(reached, vertex) || !isIn(passable, vertex)) continue;
      needs[goal] = spent;
      sought--;
    }
  }
}

/** How many more chips it takes to go on from the nearest of `places` to a goal, and which are that near. */
export function approach(
  field: Field,
  goal: Cell,
  places: readonly Cell[],
): { steps: number; nearest: Cell[] } {
  const goalRow = rowAt[goal] ?? 0;
  reached.fill(0);
  reached[goalRow] = (bitAt[goal] ?? 0) & openIn(field, goalRow);
  for (let steps = 0, gained = 1; gained !== 0; steps++) {
    const nearest = places.filter((vertex) => isIn(reached, vertex));
    if (nearest.length > 0) return { steps, nearest };
    gained = 0;
    for (let row = Math.min(ROWS - 1, goalRow + steps + 1); row >= goalRow; row--) {
      const here = reached[row] ?? 0;
      const above = row > 0 ? (reached[row - 1] ?? 0) : 0;
      const next = ((here << 1) | (here >> 1) | above | (above << 1)) & openIn(field, row);
      gained |= next & ~here;
      reached[row] = here | next;
    }
  }
  return { steps: Infinity, nearest: [...places] };
}

function isIn(rows: Int32Array, vertex: Cell): boolean {
  return ((rows[rowAt[vertex] ?? 0] ?? 0) & (bitAt[vertex] ?? 0)) !== 0;
}

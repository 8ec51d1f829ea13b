import { type Cell, type Grid, squareGrid } from '../../core/rules/grid.ts';

export const EMPTY = '.';
export const MAX_SIDE = 16;
export const MAX_COLOURS = 6;

export type Side = 'left' | 'right';

export interface Frame {
  readonly columns: number;
  readonly rows: number;
  /** The side towards which columns close a gap. */
  readonly slide: Side;
}

export interface Board extends Frame {
  /** A character a cell, row by row: the digit of a colour, or `EMPTY`. */
  readonly tiles: string;
}

/** Two or more tiles alike, joined across or down, in reading order. */
export type Group = readonly Cell[];

export function gridOf({ columns, rows }: Frame): Grid {
  return squareGrid(columns, rows);
}

export function colourAt({ tiles }: Board, cell: Cell): number | undefined {
  return tiles[cell] === EMPTY ? undefined : Number(tiles[cell]);
}

export function countTiles({ tiles }: Board, colour?: number): number {
  return [...tiles].filter((tile) => (colour === undefined ? tile !== EMPTY : tile === `${colour}`)).length;
}

/** A tile and all that are joined to it; nothing for an empty cell. */
export function joinedTo({ tiles, columns }: Board, start: Cell): Cell[] {
  if (tiles[start] === EMPTY) return [];
  const joined = new Set([start]);
  for (const cell of joined) {
    const beside = [cell - columns, cell + columns];
    if (cell % columns > 0) beside.push(cell - 1);
    if (cell % columns < columns - 1) beside.push(cell + 1);
    for (const other of beside) if (tiles[other] === tiles[start]) joined.add(other);
  }
  return [...joined].sort((first, second) => first - second);
}

export function groupsOf(board: Board): Group[] {
  const seen = new Set<Cell>();
  const groups: Group[] = [];
  for (let cell = 0; cell < board.tiles.length; cell++) {
    const joined = seen.has(cell) ? [] : joinedTo(board, cell);
    for (const member of joined) seen.add(member);
    if (joined.length > 1) groups.push(joined);
  }
  return groups;
}

/** The cells that hold tiles: each column from the floor up, starting at the side they slide to. */
export function stacksOf({ tiles, columns, rows, slide }: Board, without: readonly Cell[] = []): Cell[][] {
  const gone = new Set(without);
  const stacks: Cell[][] = [];
  for (let column = 0; column < columns; column++) {
    const stack: Cell[] = [];
    for (let cell = (rows - 1) * columns + column; cell >= 0; cell -= columns) {
      if (tiles[cell] !== EMPTY && !gone.has(cell)) stack.push(cell);
    }
    if (stack.length > 0) stacks.push(stack);
  }
  return slide === 'left' ? stacks : stacks.reverse();
}

/** The cell at a height above the floor, in the stack that is so many from the side they slide to. */
export function cellInStack({ columns, rows, slide }: Frame, stack: number, height: number): Cell {
  return (rows - 1 - height) * columns + (slide === 'left' ? stack : columns - 1 - stack);
}

/** Where each other tile comes to rest once a group is gone. */
export function landings(board: Board, group: Group): Map<Cell, Cell> {
  const places = new Map<Cell, Cell>();
  for (const [index, stack] of stacksOf(board, group).entries()) {
    for (const [height, cell] of stack.entries()) places.set(cell, cellInStack(board, index, height));
  }
  return places;
}

export function afterRemoving(board: Board, group: Group): Board {
  const tiles = new Array<string>(board.tiles.length).fill(EMPTY);
  for (const [from, to] of landings(board, group)) tiles[to] = board.tiles.charAt(from);
  return { ...board, tiles: tiles.join('') };
}

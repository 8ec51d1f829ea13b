import { ok, type Result, refuse } from './result.ts';

/** A cell's number, counted row by row from 0. */
export type Cell = number;

/** A cell of a grid that lists its own. `x` and `y` are its centre, in cells from the grid's top left corner. */
export interface GridPoint {
  readonly column: number;
  readonly row: number;
  readonly x: number;
  readonly y: number;
  readonly neighbours: readonly Cell[];
  /** In place of its column's letter and its row's number. */
  readonly name?: string;
}

/** A board's cells, as plain data. In a triangle, row `r` holds the columns 0 to `r`. */
export interface Grid {
  /** Hexagons and points count as `triangle`: their cells are round, and their rows need not line up. */
  readonly shape: 'square' | 'triangle';
  readonly kind?: 'hexagons' | 'points';
  readonly columns: number;
  readonly rows: number;
  /** By cell, where they are not simply rows of squares or a triangle. */
  readonly points?: readonly GridPoint[];
  /** With `points`: the cell in each row and column, or null. */
  readonly table?: readonly (readonly (Cell | null)[])[];
}

/** One step on a grid, in columns to the right and rows down. */
export type Direction = readonly [across: number, down: number];

/** Up, left, right and down. */
export const orthogonal: readonly Direction[] = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
/** Towards the four corners. */
export const diagonal: readonly Direction[] = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];
/** The four orthogonal directions, then the four diagonal ones. */
export const allDirections: readonly Direction[] = [...orthogonal, ...diagonal];

const MOST_COLUMNS = 26;
const MOST_ROWS = 999;

/** A rectangle of square cells, of up to 26 columns and 999 rows. */
export function squareGrid(columns: number, rows: number = columns): Grid {
  if (![columns, rows].every(Number.isInteger))
    throw new RangeError(`A grid cannot be ${columns} by ${rows}.`);
  if (columns > MOST_COLUMNS || rows > MOST_ROWS)
    throw new RangeError(`A grid of ${columns} by ${rows} is too large to name: the last cell is z999.`);
  return { shape: 'square', columns, rows };
}

/** A triangle with one cell in its top row, and up to 26 rows. */
export function triangleGrid(rows: number): Grid {
  return { ...squareGrid(rows), shape: 'triangle' };
}

export function rowLength(grid: Grid, row: number): number {
  return grid.shape === 'square' ? grid.columns : row + 1;
}

function rowStart(grid: Grid, row: number): Cell {
  return grid.shape === 'square' ? row * grid.columns : (row * (row + 1)) / 2;
}

export function cellCount(grid: Grid): number {
  return grid.points?.length ?? rowStart(grid, grid.rows);
}

/** Rules list their cells at every move of a search. A copy is far quicker than a count, and callers may change it. */
const counted: Cell[] = [];

/** Every cell, row by row from the top left, or a grid of points in the order given. */
export function cellsOf(grid: Grid): Cell[] {
  const count = cellCount(grid);
  while (counted.length < count) counted.push(counted.length);
  return counted.slice(0, count);
}

/** Counted from 0 at the top. */
export function rowOf(grid: Grid, cell: Cell): number {
  return (
    grid.points?.[cell]?.row ??
    Math.floor(grid.shape === 'square' ? cell / grid.columns : (Math.sqrt(8 * cell + 1) - 1) / 2)
  );
}

/** Counted from 0 at the left. */
export function columnOf(grid: Grid, cell: Cell): number {
  return grid.points?.[cell]?.column ?? cell - rowStart(grid, rowOf(grid, cell));
}

/** The cell in a column and row; undefined off the grid. */
export function cellAt(grid: Grid, column: number, row: number): Cell | undefined {
  if (grid.table) return grid.table[row]?.[column] ?? undefined;
  const inside = row >= 0 && row < grid.rows && column >= 0 && column < rowLength(grid, row);
  return inside ? rowStart(grid, row) + column : undefined;
}

export function step(grid: Grid, cell: Cell, [across, down]: Direction): Cell | undefined {
  return cellAt(grid, columnOf(grid, cell) + across, rowOf(grid, cell) + down);
}

/** The cells one step away. Unless told otherwise: orthogonally, on a hexagon's six sides, or along a point's links. */
export function neighbours(grid: Grid, cell: Cell, directions?: readonly Direction[]): Cell[] {
  const listed = directions ? undefined : grid.points?.[cell]?.neighbours.slice();
  return listed ?? (directions ?? orthogonal).flatMap((direction) => step(grid, cell, direction) ?? []);
}

/** The cells met on the way from a cell to the edge, nearest first. */
export function ray(grid: Grid, from: Cell, direction: Direction): Cell[] {
  const cells: Cell[] = [];
  for (let cell = step(grid, from, direction); cell !== undefined; cell = step(grid, cell, direction)) {
    cells.push(cell);
  }
  return cells;
}

const LETTER_A = 'a'.charCodeAt(0);

/** One letter names a column, so a grid has at most 26. */
export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

/** Column letter, then row number from the top; or a point's own name. */
export function cellName(grid: Grid, cell: Cell, firstRow = 1): string {
  return grid.points?.[cell]?.name ?? `${columnName(columnOf(grid, cell))}${rowOf(grid, cell) + firstRow}`;
}

/** Why `parseCell` refuses. The kit has words for both. */
export type CellRefusal =
  | { readonly code: 'not-a-cell'; readonly text: string }
  | { readonly code: 'off-board'; readonly text: string };

/** As much of a text as a refusal quotes. */
export const MOST_NAME_LENGTH = 24;

/** Reads a cell name in either case, with any surrounding spaces, also in full-width letters. */
export function parseCell(grid: Grid, typed: string, firstRow = 1): Result<Cell, CellRefusal> {
  const text = typed.trim().slice(0, MOST_NAME_LENGTH);
  const name = text.normalize('NFKC').toLowerCase();
  if (grid.kind === 'points') {
    const point = grid.points?.findIndex((other) => other.name?.toLowerCase() === name) ?? -1;
    return point < 0 ? refuse({ code: 'off-board', text }) : ok(point);
  }
  if (!/^[a-z]\d{1,3}$/.test(name)) return refuse({ code: 'not-a-cell', text });
  const cell = cellAt(grid, name.charCodeAt(0) - LETTER_A, Number(name.slice(1)) - firstRow);
  return cell === undefined ? refuse({ code: 'off-board', text }) : ok(cell);
}

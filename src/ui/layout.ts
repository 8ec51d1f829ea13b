import { type Cell, cellAt, columnOf, type Grid, rowLength, rowOf, squareGrid } from '../core/rules/grid.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A grid as it is drawn. */
export interface DrawnGrid extends Grid {
  /** The height of a square grid's cells over their width, if not 1. */
  readonly stretch?: number;
}

/** Where a grid lies in pixels. Moving the origin moves all that is on it. */
export interface Layout {
  readonly grid: DrawnGrid;
  readonly origin: Point;
  readonly cellSize: number;
}

/** The largest square grid of whole cells that an area holds. */
export function gridThatFits(area: Size, cellSize: number): Grid {
  return squareGrid(Math.floor(area.width / cellSize), Math.floor(area.height / cellSize));
}

/** A triangle's rows are closer than a square's, which makes its sides equal. */
export function rowHeight({ grid, cellSize }: Layout): number {
  return grid.shape === 'square' ? cellSize * (grid.stretch ?? 1) : (cellSize * Math.sqrt(3)) / 2;
}

export function sizeOf(layout: Layout): Size {
  const { grid, cellSize } = layout;
  return { width: grid.columns * cellSize, height: grid.rows * rowHeight(layout) };
}

function rowLeft({ grid, origin, cellSize }: Layout, row: number): number {
  return origin.x + ((grid.columns - rowLength(grid, row)) * cellSize) / 2;
}

export function cornerOf(layout: Layout, cell: Cell): Point {
  const row = rowOf(layout.grid, cell);
  return {
    x: rowLeft(layout, row) + columnOf(layout.grid, cell) * layout.cellSize,
    y: layout.origin.y + row * rowHeight(layout),
  };
}

export function centreOf(layout: Layout, cell: Cell): Point {
  const { grid, origin, cellSize } = layout;
  const point = grid.points?.[cell];
  if (point) return { x: origin.x + point.x * cellSize, y: origin.y + point.y * cellSize };
  const corner = cornerOf(layout, cell);
  return { x: corner.x + cellSize / 2, y: corner.y + rowHeight(layout) / 2 };
}

/** Bounds are half-open: a cell owns its top and left edges. */
export function cellUnder(layout: Layout, point: Point): Cell | undefined {
  const row = Math.floor((point.y - layout.origin.y) / rowHeight(layout));
  return cellAt(layout.grid, Math.floor((point.x - rowLeft(layout, row)) / layout.cellSize), row);
}

/** Over the board the pointer snaps to a cell's centre; elsewhere it is free. */
export function snap(layout: Layout, point: Point): Point {
  const cell = cellUnder(layout, point);
  return cell === undefined ? point : centreOf(layout, cell);
}

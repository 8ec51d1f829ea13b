import type { Cell } from '../../core/rules/grid.ts';
import { centreOf, type DrawnGrid, type Layout } from '../layout.ts';

/** The width of a cell in a board's drawing. */
export const CELL = 100;

/** Where a board's drawing puts its cells, whatever their size on screen. */
export function artLayout(grid: DrawnGrid): Layout {
  return { grid, origin: { x: 0, y: 0 }, cellSize: CELL };
}

/** The SVG transform that puts a piece drawn around (0, 0) on a cell's centre. */
export function onCell(grid: DrawnGrid, cell: Cell): string {
  const { x, y } = centreOf(artLayout(grid), cell);
  return `translate(${x} ${y})`;
}

/** How much taller than wide a cell is drawn. */
export function extraHeight({ stretch = 1 }: DrawnGrid): number {
  return CELL * (stretch - 1);
}

import { type Cell, cellsOf, columnOf, type Grid, rowOf } from '../rules/grid.ts';
import type { Random } from '../rules/random.ts';

const LEAST_SIDE = 4;
const LEAST_SLACK = 2;

/** A box on a square grid that holds a move's cells, placed at random so that its middle gives nothing away. */
export function areaAround(grid: Grid, cells: readonly Cell[], random: Random): Cell[] {
  function band(lineOf: typeof rowOf, lineCount: number): (cell: Cell) => boolean {
    const lines = cells.map((cell) => lineOf(grid, cell));
    const [first, last] = [Math.min(...lines), Math.max(...lines)];
    const span = last - first + 1;
    // On a small board, an area that took every line would say nothing.
    const side = Math.max(span, Math.min(lineCount - 1, Math.max(LEAST_SIDE, span + LEAST_SLACK)));
    const earliest = Math.max(0, last - side + 1);
    const start = earliest + random.below(Math.min(first, lineCount - side) - earliest + 1);
    return (cell) => lineOf(grid, cell) >= start && lineOf(grid, cell) < start + side;
  }
  return cellsOf(grid).filter(band(rowOf, grid.rows)).filter(band(columnOf, grid.columns));
}

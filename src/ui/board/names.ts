import { type Cell, columnName, columnOf, type Grid, rowOf } from '../../core/rules/grid.ts';

/** What a row or a column is called on screen. */
export function lineName(line: number, byLetter: boolean, firstRow: number): string | number {
  return byLetter ? columnName(line).toUpperCase() : line + firstRow;
}

/** A turned board has its letters down the side, so that every cell keeps its name. */
export function shownName(grid: Grid, cell: Cell, firstRow: number, turned: boolean): string {
  const [column, row] = [columnOf(grid, cell), rowOf(grid, cell)];
  return (
    grid.points?.[cell]?.name?.toUpperCase() ??
    `${lineName(turned ? row : column, true, firstRow)}${(turned ? column : row) + firstRow}`
  );
}

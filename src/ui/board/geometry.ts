import type { ComponentType } from 'preact';
import type { Cell, Grid } from '../../core/rules/grid.ts';
import type { Layout, Point, Size } from '../layout.ts';

export interface CellsProps {
  readonly grid: Grid;
  readonly idPrefix: string;
}

export interface HeadersProps {
  readonly layout: Layout;
  readonly firstRow: number;
  readonly turned: boolean;
}

/** All that differs between a board in rows and one that lists its points. Only a game with the second downloads it. */
export interface Geometry {
  sizeOf(layout: Layout): Size;
  cellUnder(layout: Layout, point: Point): Cell | undefined;
  cellAfterKey(grid: Grid, cell: Cell, key: string): Cell | undefined;
  readonly Cells: ComponentType<CellsProps>;
  readonly Headers: ComponentType<HeadersProps>;
}

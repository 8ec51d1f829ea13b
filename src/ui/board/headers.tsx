import type { JSX } from 'preact';
import { cellAt, columnName, type Grid } from '../../core/grid.ts';
import { centreOf, type Layout, sizeOf } from '../../core/layout.ts';
import { CELL } from './art.ts';

/** The room that headers take beside a board. It grows with the grid, so that they stay legible. */
export function gutterOf(grid: Grid): number {
  return Math.max(grid.columns, grid.rows, 8) * 4.8;
}

interface HeadersProps {
  readonly layout: Layout;
  readonly firstRow: number;
}

/** Row numbers run down the left edge. Column letters stand above a square grid, and below a triangle. */
export function Headers({ layout, firstRow }: HeadersProps): JSX.Element {
  const { grid } = layout;
  const gutter = gutterOf(grid);
  const lettersY = grid.shape === 'square' ? -gutter * 0.56 : sizeOf(layout).height + gutter * 0.56;
  return (
    <g class="board-headers" font-size={gutter * 0.58}>
      {Array.from({ length: grid.columns }, (_, column) => (
        <text key={columnName(column)} x={(column + 0.5) * CELL} y={lettersY}>
          {columnName(column).toUpperCase()}
        </text>
      ))}
      {Array.from({ length: grid.rows }, (_, row) => {
        const { x, y } = centreOf(layout, cellAt(grid, 0, row) ?? 0);
        return (
          <text key={row} x={x - CELL / 2 - gutter * 0.54} y={y}>
            {row + firstRow}
          </text>
        );
      })}
    </g>
  );
}

import type { JSX } from 'preact';
import { cellAt, type Grid } from '../../core/rules/grid.ts';
import { centreOf } from '../layout.ts';
import { still } from '../still.ts';
import { CELL, extraHeight } from './art.ts';
import type { HeadersProps } from './geometry.ts';
import { lineName } from './names.ts';

/** The room that headers take beside a board. It grows with the grid, so that they stay legible. */
export function gutterOf(grid: Grid): number {
  return Math.max(grid.columns, grid.rows, 8) * 4.8;
}

/** Each header stands just beyond the first cell of its line. A triangle's columns slant, so its letters run down the right edge. */
export const Headers = still(({ layout, firstRow, turned }: HeadersProps): JSX.Element => {
  const { grid } = layout;
  const gutter = gutterOf(grid);
  const away = CELL / 2 + gutter * 0.55;
  const slants = grid.shape === 'triangle';
  const up = slants
    ? { x: away / 2, y: (-away * Math.sqrt(3)) / 2 }
    : { x: 0, y: -away - extraHeight(grid) / 2 };
  return (
    <g class="board-headers" font-size={gutter * 0.58}>
      {Array.from({ length: grid.columns }, (_, column) => {
        const { x, y } = centreOf(layout, cellAt(grid, column, slants ? column : 0) ?? 0);
        return (
          <text key={column} x={x + up.x} y={y + up.y}>
            {lineName(column, !turned, firstRow)}
          </text>
        );
      })}
      {Array.from({ length: grid.rows }, (_, row) => {
        const { x, y } = centreOf(layout, cellAt(grid, 0, row) ?? 0);
        return (
          <text key={row} x={x - away} y={y}>
            {lineName(row, turned, firstRow)}
          </text>
        );
      })}
    </g>
  );
});

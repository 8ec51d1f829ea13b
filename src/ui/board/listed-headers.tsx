import type { JSX } from 'preact';
import { type Cell, cellsOf, columnOf, rowOf } from '../../core/rules/grid.ts';
import { centreOf, type Layout, type Point } from '../layout.ts';
import { still } from '../still.ts';
import { CELL } from './art.ts';
import type { HeadersProps } from './geometry.ts';
import { gutterOf } from './headers.tsx';
import { lineName } from './names.ts';

/** The cells of each column from the top, or of each row from the left, as they are seen. */
function linesOf(layout: Layout, ofColumns: boolean): Cell[][] {
  const { grid } = layout;
  const seen = (cell: Cell): number => centreOf(layout, cell)[ofColumns ? 'y' : 'x'];
  const cells = cellsOf(grid).sort((one, other) => seen(one) - seen(other));
  return Array.from({ length: ofColumns ? grid.columns : grid.rows }, (_, line) =>
    cells.filter((cell) => (ofColumns ? columnOf : rowOf)(grid, cell) === line),
  );
}

/** One unit back along lines that all run the same way. Undefined where none has two cells. */
function backwards(layout: Layout, lines: readonly (readonly Cell[])[]): Point | undefined {
  const [first, second] = (lines.find(({ length }) => length > 1) ?? []).map((cell) =>
    centreOf(layout, cell),
  );
  if (!first || !second) return undefined;
  const length = Math.hypot(first.x - second.x, first.y - second.y);
  return { x: (first.x - second.x) / length, y: (first.y - second.y) / length };
}

/** Each header continues its line beyond the end that is seen first: a row's on the left, and a column's at the top. */
export const ListedHeaders = still(({ layout, firstRow }: HeadersProps): JSX.Element => {
  const { grid } = layout;
  const gutter = gutterOf(grid);
  const away = CELL / 2 + gutter * 0.55;

  function headers(ofColumns: boolean): JSX.Element[] {
    const lines = linesOf(layout, ofColumns);
    const back = backwards(layout, lines) ?? (ofColumns ? { x: 0, y: -1 } : { x: -1, y: 0 });
    return lines.map((cells, line) => {
      const [first = 0] = cells;
      // On a hexagon's upper left side a letter and a number would meet, so those letters go below.
      const isBelow =
        ofColumns && grid.kind === 'hexagons' && ![0, grid.rows - 1].includes(rowOf(grid, first));
      const { x, y } = centreOf(layout, isBelow ? (cells.at(-1) ?? first) : first);
      const reach = isBelow ? -away : away;
      return (
        <text key={line} x={x + back.x * reach} y={y + back.y * reach}>
          {lineName(line, ofColumns, firstRow)}
        </text>
      );
    });
  }

  return (
    <g class="board-headers" font-size={gutter * 0.58}>
      {headers(true)}
      {headers(false)}
    </g>
  );
});

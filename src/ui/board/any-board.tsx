// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lie over points
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active cell
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { type Cell, cellAt, type Direction } from '../../core/rules/grid.ts';
import { centreOf, type Point } from '../layout.ts';
import { still } from '../still.ts';
import { artLayout, CELL } from './art.ts';
import { Board, type GridBoardProps } from './board.tsx';
import type { CellsProps, Geometry, HeadersProps } from './geometry.ts';
import { gutterOf } from './headers.tsx';
import { cellAfterKey, cellUnder, sizeOf } from './listed.ts';
import { lineName } from './names.ts';
import { StageMarks } from './stage-marks.ts';
import './any-board.css';

/** Smaller than a cell, so that those of hexagons do not overlap. */
const BOX = 0.86;

/** In the order in which they are seen, which on a flipped board is not that of their numbers. */
const Cells = still(({ grid, idPrefix }: CellsProps): JSX.Element => {
  const { width, height } = sizeOf({ ...artLayout(grid), cellSize: 1 });
  const placed = (grid.points ?? [])
    .map((point, cell) => ({ ...point, cell }))
    .sort((one, other) => one.y - other.y || one.x - other.x);
  const rows = [...new Set(placed.map(({ row }) => row))];
  return (
    <>
      {rows.map((shown) => (
        <div role="row" key={shown} class="listed-row">
          {placed
            .filter(({ row }) => row === shown)
            .map(({ cell, x, y }) => (
              <div
                role="gridcell"
                key={cell}
                id={`${idPrefix}-${cell}`}
                data-cell={cell}
                style={{
                  left: `${(100 * (x - BOX / 2)) / width}%`,
                  top: `${(100 * (y - BOX / 2)) / height}%`,
                  width: `${(100 * BOX) / width}%`,
                  height: `${(100 * BOX) / height}%`,
                }}
              />
            ))}
        </div>
      ))}
    </>
  );
});

/** Each header continues its line beyond the end that is seen first: a row's on the left, and a column's at the top. */
const Headers = still(({ layout, firstRow }: HeadersProps): JSX.Element => {
  const { grid } = layout;
  const gutter = gutterOf(grid);
  const away = CELL / 2 + gutter * 0.55;
  const isSquare = grid.shape === 'square';
  const slant = { triangle: 0.5, hexagonal: -0.5, square: 0, points: 0 }[grid.shape];

  function header(
    key: string,
    text: string | number,
    cells: readonly (Cell | undefined)[],
    [across, down]: Direction,
  ): JSX.Element {
    const centres = cells.flatMap((cell): Point[] => (cell === undefined ? [] : [centreOf(layout, cell)]));
    const [end = layout.origin] = centres.sort((one, other) =>
      down ? down * (other.y - one.y) : one.x - other.x,
    );
    return (
      <text key={key} x={end.x + across * away} y={end.y + down * away}>
        {text}
      </text>
    );
  }
  const count = (length: number): number[] => [...new Array(length).keys()];
  // On a hexagon's upper left side a letter and a number would meet, so those letters go below.
  const isBelow = (column: number): boolean => {
    const tops = count(grid.rows).flatMap((row) => grid.points?.[cellAt(grid, column, row) ?? -1] ?? []);
    return grid.shape === 'hexagonal' && tops.every(({ y }) => y > 1);
  };
  return (
    <g class="board-headers" font-size={gutter * 0.58}>
      {count(grid.columns).map((column) => {
        const cells = count(grid.rows).map((row) => cellAt(grid, column, row));
        const sign = isBelow(column) ? -1 : 1;
        return header(`c${column}`, lineName(column, true, firstRow), cells, [
          sign * slant,
          -sign * (isSquare ? 1 : 0.95),
        ]);
      })}
      {count(grid.rows).map((row) =>
        header(
          `r${row}`,
          lineName(row, false, firstRow),
          count(grid.columns).map((column) => cellAt(grid, column, row)),
          [-1, 0],
        ),
      )}
    </g>
  );
});

const listed: Geometry = { sizeOf, cellUnder, cellAfterKey, Cells, Headers };

/** The one board of all games. It is as large as fits its parent, which must have a size of its own. */
export function AnyBoard(given: GridBoardProps): JSX.Element {
  const props = { marks: useContext(StageMarks), ...given };
  const { grid } = props;
  if (!grid.points) return <Board {...props} />;
  const hasHeaders = grid.shape !== 'points' && props.headers !== false;
  const hasLettersBelow = hasHeaders && grid.shape === 'hexagonal' && cellAt(grid, 0, 0) === undefined;
  const margin = Math.max(props.margin ?? 8, hasLettersBelow ? gutterOf(grid) : 0);
  return <Board {...props} geometry={listed} headers={hasHeaders} margin={margin} />;
}

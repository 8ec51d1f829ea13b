import type { JSX } from 'preact';
import { type Cell, cellsOf, columnOf, rowOf } from '../../../core/rules/grid.ts';
import { CELL, extraHeight } from '../../../ui/board/art.ts';
import type { DrawnGrid } from '../../../ui/layout.ts';

const RIM = 7;

interface VelvetProps {
  readonly grid: DrawnGrid;
  /** The cells of the last move. */
  readonly last?: readonly Cell[] | undefined;
  /** Where a hint says to look. It is lit from below, since a wash over the jewels would dull their colours. */
  readonly area?: readonly Cell[] | undefined;
}

/** The chequered cloth that the jewels lie on. */
export function Background({ grid, last = [], area = [] }: VelvetProps): JSX.Element {
  const height = CELL + extraHeight(grid);
  const side = height - 24;
  const squares = (cells: readonly Cell[]): string =>
    cells
      .map(
        (cell) =>
          `M${columnOf(grid, cell) * CELL + 12} ${rowOf(grid, cell) * height + 2}h76q10 0 10 10v${side}q0 10-10 10h-76q-10 0-10-10v-${side}q0-10 10-10`,
      )
      .join('');
  const isLight = (cell: Cell): boolean => (columnOf(grid, cell) + rowOf(grid, cell)) % 2 === 0;
  return (
    <>
      <rect
        x={-RIM}
        y={-RIM}
        width={grid.columns * CELL + 2 * RIM}
        height={grid.rows * height + 2 * RIM}
        rx={18}
        fill="#1b1635"
        stroke="#463b7d"
        stroke-width={2}
      />
      <path d={squares(cellsOf(grid).filter(isLight))} fill="#2b2452" />
      <path d={squares(cellsOf(grid).filter((cell) => !isLight(cell)))} fill="#211b42" />
      <path d={squares(last)} fill="#51449b" />
      <path class="jewels-area" d={squares(area)} />
    </>
  );
}

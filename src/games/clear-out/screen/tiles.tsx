import type { JSX } from 'preact';
import { type Cell, cellsOf, columnOf, rowOf } from '../../../core/rules/grid.ts';
import { artLayout, CELL, onCell } from '../../../ui/board/art.ts';
import { type DrawnGrid, rowHeight } from '../../../ui/layout.ts';
import { type Board, colourAt } from '../board.ts';
import type { Removal } from '../rules.ts';
import { Tile } from './art.tsx';
import { shapeOf } from './shapes.ts';

interface TilesProps {
  readonly board: Board;
  readonly grid: DrawnGrid;
  /** The move to animate, and a number that differs from one move to the next. */
  readonly removal?: Removal | undefined;
  readonly serial?: number;
}

/** The tiles where they rest. Those that have just moved arrive from where they were. */
export function Tiles({ board, grid, removal, serial }: TilesProps): JSX.Element {
  const origins = new Map(removal?.shifts.map(([from, to]) => [to, from]));

  function tile(cell: Cell): JSX.Element | undefined {
    const colour = colourAt(board, cell);
    if (colour === undefined) return undefined;
    const from = origins.get(cell);
    const journey = from !== undefined && {
      '--fall': `${rowHeight(artLayout(grid)) * (rowOf(grid, from) - rowOf(grid, cell))}px`,
      '--slide': `${CELL * (columnOf(grid, from) - columnOf(grid, cell))}px`,
    };
    return (
      <g key={journey ? `${cell}/${serial}` : cell} transform={onCell(grid, cell)}>
        <g class={journey ? 'clear-out-arrives' : undefined} style={journey || undefined}>
          <Tile colour={colour} shape={shapeOf(board, grid, cell)} stretch={grid.stretch} />
        </g>
      </g>
    );
  }

  return <g>{cellsOf(grid).map(tile)}</g>;
}

import type { JSX } from 'preact';
import { columnOf, rowOf } from '../../../core/rules/grid.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { artLayout, CELL, onCell } from '../../../ui/board/art.ts';
import { cornerOf, type DrawnGrid, sizeOf } from '../../../ui/layout.ts';
import { type Board, colourAt, type Group } from '../board.ts';
import { CLEARING_BONUS, pointsFor, type Removal } from '../rules.ts';
import { glazes, Tile } from './art.tsx';
import { shapeOf } from './shapes.ts';

interface GroupProps {
  readonly grid: DrawnGrid;
  readonly group: Group;
}

/** A group's points, just above it where a finger does not hide them, and as large on any board. */
function Points({ grid, group, look }: GroupProps & { readonly look: string }): JSX.Element {
  const topRow = rowOf(grid, itemAt(group, 0));
  const top = group.filter((cell) => rowOf(grid, cell) === topRow);
  const label = `+${pointsFor(group.length)}`;
  const scale = Math.max(grid.columns, grid.rows * (grid.stretch ?? 1), 6) / 10;
  const half = 20 + 13 * label.length;
  const centre = (columnOf(grid, itemAt(top, top.length >> 1)) + 0.5) * CELL;
  const x = clamp(centre, half * scale, grid.columns * CELL - half * scale);
  const y = Math.max(cornerOf(artLayout(grid), itemAt(group, 0)).y - 36 * scale, 4 * scale);
  return (
    <g transform={`translate(${x} ${y}) scale(${scale})`}>
      <g class={`clear-out-points ${look}`}>
        <rect x={-half} y="-28" width={2 * half} height="56" rx="28" />
        <text>{label}</text>
      </g>
    </g>
  );
}

/** The group under the cursor, lifted out of the board with what it would score. */
export function Preview({ board, grid, group }: GroupProps & { readonly board: Board }): JSX.Element {
  const colour = colourAt(board, itemAt(group, 0)) ?? 0;
  const tiles = group.map((cell) => ({ cell, place: onCell(grid, cell), shape: shapeOf(board, grid, cell) }));
  return (
    <g class="clear-out-preview">
      {tiles.map(({ cell, place, shape }) => (
        <path key={cell} class="clear-out-halo" transform={place} d={shape} />
      ))}
      <g>
        {tiles.map(({ cell, place, shape }) => (
          <g key={cell} transform={place}>
            <Tile colour={colour} shape={shape} stretch={grid.stretch} />
          </g>
        ))}
      </g>
      <Points grid={grid} group={group} look="offered" />
    </g>
  );
}

/** The tiles just taken shrink away in a ring of their colour, and their points rise. */
export function Burst({
  grid,
  removal,
}: {
  readonly grid: DrawnGrid;
  readonly removal: Removal;
}): JSX.Element {
  const { group, colour, points } = removal;
  return (
    <g>
      {group.map((cell) => (
        <g key={cell} transform={onCell(grid, cell)}>
          <circle class="clear-out-sparks" r="40" stroke={glazes[colour]?.face} />
          <g class="clear-out-pops">
            <Tile colour={colour} />
          </g>
        </g>
      ))}
      {points > 0 && <Points grid={grid} group={group} look="won" />}
    </g>
  );
}

const RAYS = 18;

/** On an empty board: the bonus, in a wreath of tiles. */
export function Wreath({
  grid,
  colours,
}: {
  readonly grid: DrawnGrid;
  readonly colours: number;
}): JSX.Element {
  const { width, height } = sizeOf(artLayout(grid));
  return (
    <g transform={`translate(${width / 2} ${height / 2}) scale(${Math.min(width, height) / (7 * CELL)})`}>
      <g class="clear-out-wreath">
        {Array.from({ length: RAYS }, (_, ray) => (
          <g
            key={ray}
            transform={`rotate(${(ray * 360) / RAYS}) translate(0 -250) scale(${ray % 2 ? 0.5 : 0.75})`}
          >
            <Tile colour={ray % colours} />
          </g>
        ))}
        <text>+{CLEARING_BONUS}</text>
      </g>
    </g>
  );
}

// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lie over points
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active cell
import type { JSX } from 'preact';
import { still } from '../still.ts';
import { artLayout } from './art.ts';
import type { CellsProps } from './geometry.ts';
import { sizeOf } from './listed.ts';
import './listed-cells.css';

/** Smaller than a cell, so that those of hexagons do not overlap. */
const BOX = 0.86;

/** In the order in which they are seen, which on a flipped board is not that of their numbers. */
export const ListedCells = still(({ grid, idPrefix }: CellsProps): JSX.Element => {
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

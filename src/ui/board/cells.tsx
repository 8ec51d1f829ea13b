// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lie over a triangle
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active cell
import type { JSX } from 'preact';
import type { Marks } from '../../core/coach.ts';
import { type Cell, cellAt, cellName, rowLength } from '../../core/grid.ts';
import type { Layout } from '../../core/layout.ts';

interface CellsProps {
  readonly layout: Layout;
  readonly firstRow: number;
  readonly idPrefix: string;
  readonly marks: Marks | undefined;
  describe(cell: Cell): string;
}

/** The board as a screen reader meets it: unseen cells, each lying exactly over its picture. What the coach points at is selected. */
export function Cells({ layout: { grid }, firstRow, idPrefix, marks, describe }: CellsProps): JSX.Element {
  const values = new Map(marks?.values?.map(({ cell, label }) => [cell, `, ${label}`]));
  const pointedAt = new Set([...(marks?.area ?? []), ...(marks?.best ?? [])]);
  return (
    <>
      {Array.from({ length: grid.rows }, (_, row) => (
        <div role="row" key={row}>
          {Array.from({ length: rowLength(grid, row) }, (_, column) => {
            const cell = cellAt(grid, column, row) ?? 0;
            const name = cellName(grid, cell, firstRow).toUpperCase();
            return (
              <div
                role="gridcell"
                key={cell}
                id={`${idPrefix}-${cell}`}
                data-cell={cell}
                aria-label={`${name}, ${describe(cell)}${values.get(cell) ?? ''}`}
                aria-selected={pointedAt.has(cell) || undefined}
              />
            );
          })}
        </div>
      ))}
    </>
  );
}

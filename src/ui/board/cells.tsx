// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lie over a triangle
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active cell
import type { JSX, RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Marks } from '../../core/coach/coach.ts';
import { type Cell, cellAt, type Grid, rowLength } from '../../core/rules/grid.ts';
import { still } from '../still.ts';
import type { CellsProps } from './geometry.ts';
import { shownName } from './names.ts';

/** The board as a screen reader meets it: unseen cells, each lying exactly over its picture. */
export const Cells = still(
  ({ grid, idPrefix }: CellsProps): JSX.Element => (
    <>
      {Array.from({ length: grid.rows }, (_, row) => (
        <div role="row" key={row}>
          {Array.from({ length: rowLength(grid, row) }, (_, column) => {
            const cell = cellAt(grid, column, row) ?? 0;
            return <div role="gridcell" key={cell} id={`${idPrefix}-${cell}`} data-cell={cell} />;
          })}
        </div>
      ))}
    </>
  ),
);

interface Labels {
  readonly grid: Grid;
  readonly firstRow: number;
  readonly turned: boolean;
  readonly marks: Marks | undefined;
  describe(cell: Cell): string;
}

function write(element: Element, name: string, value: string | null): void {
  if (value === null) element.removeAttribute(name);
  else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
}

/** Names the cells, and selects those that the coach points at. Writing only what changed costs far less than a render. */
export function useCellLabels(surface: RefObject<HTMLElement | null>, labels: Labels): void {
  const { grid, firstRow, turned, marks, describe } = labels;
  useLayoutEffect(() => {
    const values = new Map(marks?.values?.map(({ cell, label }) => [cell, `, ${label}`]));
    const pointedAt = new Set([...(marks?.area ?? []), ...(marks?.best ?? [])]);
    for (const element of surface.current?.querySelectorAll('[data-cell]') ?? []) {
      const cell = Number(element.getAttribute('data-cell'));
      const name = shownName(grid, cell, firstRow, turned);
      write(element, 'aria-label', `${name}, ${describe(cell)}${values.get(cell) ?? ''}`);
      write(element, 'aria-selected', pointedAt.has(cell) ? 'true' : null);
    }
  }, [grid, firstRow, turned, marks, describe]);
}

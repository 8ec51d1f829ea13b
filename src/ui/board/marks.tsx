import type { JSX } from 'preact';
import type { Marks } from '../../core/coach/coach.ts';
import type { Cell } from '../../core/rules/grid.ts';
import type { DrawnGrid } from '../layout.ts';
import { extraHeight, onCell } from './art.ts';
import { figureOf } from './figure.ts';

interface OutlineProps {
  readonly grid: DrawnGrid;
  readonly cell: Cell;
  readonly class: string;
  /** Of the cell's width. */
  readonly size?: number;
  readonly opacity?: number;
}

/** A cell's shape: a rounded square, or a circle on a triangle's vertex. */
export function Outline({ grid, cell, size = 92, ...look }: OutlineProps): JSX.Element {
  const height = size + extraHeight(grid);
  return (
    <rect
      {...look}
      transform={onCell(grid, cell)}
      x={-size / 2}
      y={-height / 2}
      width={size}
      height={height}
      rx={grid.shape === 'square' ? 14 : size / 2}
    />
  );
}

/** What the coach points at. The best move is a solid outline and the move made a dashed one. */
export function CoachMarks({
  grid,
  marks,
}: {
  readonly grid: DrawnGrid;
  readonly marks: Marks;
}): JSX.Element {
  const outlines = (cells: readonly Cell[] | undefined, look: string): JSX.Element[] =>
    [...new Set(cells)].map((cell) => <Outline key={cell} grid={grid} cell={cell} class={look} size={88} />);
  return (
    <g class="board-marks">
      {marks.values?.map(({ cell, label, heat }) => (
        <g key={cell}>
          <Outline grid={grid} cell={cell} class="mark-heat" opacity={heat * 0.8} />
          <text transform={onCell(grid, cell)} font-size={figureOf(label).length > 3 ? 28 : 35}>
            {figureOf(label)}
          </text>
        </g>
      ))}
      <g>{outlines(marks.area, 'mark-area')}</g>
      <g>{outlines(marks.idea, 'mark-idea')}</g>
      <g>{outlines(marks.played, 'mark-played')}</g>
      <g>{outlines(marks.best, 'mark-best')}</g>
    </g>
  );
}

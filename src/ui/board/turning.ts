import type { Marks } from '../../core/coach/coach.ts';
import { type Cell, columnOf, type Direction, type Grid, rowOf, squareGrid } from '../../core/rules/grid.ts';
import type { GridBoardProps } from './board.tsx';
import type { Drag } from './input.ts';

// Turning makes rows and columns change places, so that A1 stays at the top left. Turning twice changes nothing.

export function turnGrid({ columns, rows }: Grid): Grid {
  return squareGrid(rows, columns);
}

/** The number that a cell of `grid` has once the grid is turned. */
export function turnCell(grid: Grid, cell: Cell): Cell {
  return columnOf(grid, cell) * grid.rows + rowOf(grid, cell);
}

export function turnDirection([across, down]: Direction): Direction {
  return [down, across];
}

function turnMarks(grid: Grid, marks: Marks): Marks {
  const turn = (cells: readonly Cell[] = []): Cell[] => cells.map((cell) => turnCell(grid, cell));
  return {
    ...marks,
    area: turn(marks.area),
    best: turn(marks.best),
    played: turn(marks.played),
    values: marks.values?.map((value) => ({ ...value, cell: turnCell(grid, value.cell) })),
  };
}

/** What a board that turns can be told. Each of these is translated by `turnProps`, or needs no translation. */
export type TurnableProps = Omit<
  GridBoardProps,
  'handle' | 'turned' | 'onSecondary' | 'onSwipe' | 'onKey' | 'limitCursor' | 'confirms'
>;

/** A game's props as the turned board needs them. The game goes on speaking of its own cells. */
export function turnProps(props: TurnableProps): TurnableProps {
  const { grid, marks, firstCell, describe, onChoose, onAim, canDrag, onDrag, onDrop } = props;
  const shown = turnGrid(grid);
  const own = (cell: Cell): Cell => turnCell(shown, cell);
  const ownIfAny = (cell: Cell | undefined): Cell | undefined => (cell === undefined ? cell : own(cell));
  const ownDrag = ({ from, to, point }: Drag): Drag => ({
    from: own(from),
    to: ownIfAny(to),
    point: { x: point.y, y: point.x },
  });
  return {
    ...props,
    grid: shown,
    marks: marks && turnMarks(grid, marks),
    firstCell: firstCell && turnCell(grid, firstCell),
    describe: (cell) => describe(own(cell)),
    onChoose: onChoose && ((cell, device) => onChoose(own(cell), device)),
    onAim: (cell, device) => onAim?.(ownIfAny(cell), device),
    canDrag: canDrag && ((from) => canDrag(own(from))),
    onDrag: (drag) => onDrag?.(drag && ownDrag(drag)),
    onDrop: (drag) => onDrop?.(ownDrag(drag)),
  };
}

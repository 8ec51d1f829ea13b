import type { Cell, CellRefusal, Game, GameTypes, Seat } from 'gridhall';
import {
  allDirections,
  cellName,
  cellsOf,
  noSecrets,
  ok,
  opponent,
  parseCell,
  ray,
  refuse,
  squareGrid,
} from 'gridhall';

export const grid = squareGrid(3);

/** Every three cells in a row. */
const lines = cellsOf(grid)
  .flatMap((start) => allDirections.map((direction) => [start, ...ray(grid, start, direction).slice(0, 2)]))
  .filter((line) => line.length === 3);

interface Position {
  /** The owner of each cell, row by row. */
  readonly marks: readonly (Seat | null)[];
  readonly mover: Seat;
}

export interface NoughtsAndCrosses extends GameTypes {
  state: Position;
  view: Position;
  move: Cell;
  event: { code: 'marked'; seat: Seat; cell: Cell };
  refusal: CellRefusal | { code: 'cell-taken' };
}

export function winningLine({ marks, mover }: Position): Cell[] | undefined {
  return lines.find((line) => line.every((cell) => marks[cell] === opponent(mover)));
}

export const noughtsAndCrosses: Game<NoughtsAndCrosses> = {
  id: 'noughts-and-crosses',
  version: 1,
  presets: { standard: {} },
  seats: () => 2,
  ...noSecrets,

  setUp: () => ({ marks: cellsOf(grid).map(() => null), mover: 0 }),
  toMove: ({ mover }) => [mover],
  legalMoves: ({ marks }) => cellsOf(grid).filter((cell) => marks[cell] === null),

  play({ marks }, cell, seat) {
    if (marks[cell] !== null) return refuse({ code: 'cell-taken' });
    const state = { marks: marks.with(cell, seat), mover: opponent(seat) };
    return ok({ state, events: [{ code: 'marked', seat, cell }] });
  },

  outcome(position) {
    if (winningLine(position)) return { winner: opponent(position.mover) };
    return position.marks.includes(null) ? null : { winner: null };
  },

  scores: () => [null, null],
  formatMove: (cell) => cellName(grid, cell),
  parseMove: (text) => parseCell(grid, text),
};

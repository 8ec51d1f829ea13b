import type { Cell, CellRefusal, Game, GameTypes, Grid, Seat } from 'gridhall';
import {
  cellName,
  cellsOf,
  columnOf,
  neighbours,
  noSecrets,
  ok,
  opponent,
  parseCell,
  refuse,
  rhombusGrid,
  rowOf,
} from 'gridhall';

interface Options {
  readonly size: number;
}

interface Position extends Options {
  /** The owner of each cell, row by row. */
  readonly stones: readonly (Seat | null)[];
  readonly mover: Seat;
  /** The stones that have won; empty until then. */
  readonly chain: readonly Cell[];
}

export interface Hex extends GameTypes {
  options: Options;
  state: Position;
  view: Position;
  move: Cell;
  event: { code: 'placed'; seat: Seat; cell: Cell };
  refusal: CellRefusal | { code: 'cell-taken' };
}

const grids: Grid[] = [];

export function gridOf({ size }: Options): Grid {
  grids[size] ??= rhombusGrid(size);
  return grids[size];
}

/** The stones joined to one, if they reach both of their owner's sides. Red's are the top and bottom, and Blue's the left and right. */
function winningChain(grid: Grid, stones: Position['stones'], start: Cell): Cell[] {
  const seat = stones[start];
  const chain = [start];
  for (const cell of chain) {
    for (const next of neighbours(grid, cell)) {
      if (stones[next] === seat && !chain.includes(next)) chain.push(next);
    }
  }
  const lines = chain.map((cell) => (seat === 0 ? rowOf : columnOf)(grid, cell));
  return lines.includes(0) && lines.includes(grid.rows - 1) ? chain : [];
}

export const hex: Game<Hex> = {
  id: 'hex',
  version: 1,
  presets: { standard: { size: 9 }, small: { size: 7 }, large: { size: 11 } },
  seats: () => 2,
  ...noSecrets,

  setUp: ({ size }) => ({ size, stones: cellsOf(gridOf({ size })).map(() => null), mover: 0, chain: [] }),
  toMove: ({ mover }) => [mover],
  legalMoves: (position) => cellsOf(gridOf(position)).filter((cell) => position.stones[cell] === null),

  play(before, cell, seat) {
    if (before.stones[cell] !== null) return refuse({ code: 'cell-taken' });
    const stones = [...before.stones];
    stones[cell] = seat;
    const chain = winningChain(gridOf(before), stones, cell);
    const state = { size: before.size, stones, mover: opponent(seat), chain };
    return ok({ state, events: [{ code: 'placed', seat, cell }] });
  },

  // A full board always holds a chain, so there is no draw.
  outcome: ({ chain, mover }) => (chain.length > 0 ? { winner: opponent(mover) } : null),
  scores: () => [null, null],
  formatMove: (cell, options) => cellName(gridOf(options), cell),
  parseMove: (text, options) => parseCell(gridOf(options), text),
};

import {
  allDirections,
  cellName,
  cellsOf,
  neighbours,
  ok,
  parseCell,
  refuse,
  shuffled,
  squareGrid,
} from 'gridhall';

export const grid = squareGrid(6);

const around = (cell) => neighbours(grid, cell, allDirections);
const countAt = (mines, cell) => around(cell).filter((next) => mines.includes(next)).length;

/** A puzzle with a secret, a way to fail, and no score. Its wording lacks the event `exploded`, as an author's may. */
export const mines = {
  id: 'mines',
  version: 1,
  presets: { standard: { count: 4 } },
  seats: () => 1,
  setUp: ({ count }, random) => ({ mines: shuffled(cellsOf(grid), random).slice(0, count), open: [] }),
  view: ({ mines, open }, viewer) => ({
    cells: cellsOf(grid).map((cell) => {
      if (mines.includes(cell)) return viewer === 'hindsight' ? 'mine' : null;
      return open.includes(cell) ? countAt(mines, cell) : null;
    }),
  }),
  toMove: () => [0],
  legalMoves: ({ cells }) => cellsOf(grid).filter((cell) => cells[cell] === null),
  play({ mines, open }, cell) {
    if (open.includes(cell)) return refuse({ code: 'already-open' });
    const opened = new Set([cell]);
    const exploded = mines.includes(cell);
    for (const at of exploded ? [] : opened)
      if (countAt(mines, at) === 0) for (const next of around(at)) if (!open.includes(next)) opened.add(next);
    const event = exploded ? { code: 'exploded' } : { code: 'opened', cells: opened.size };
    return ok({ state: { mines, open: [...open, ...opened] }, events: [event], revealed: true });
  },
  outcome({ mines, open }) {
    if (open.some((cell) => mines.includes(cell))) return { winner: null };
    return open.length + mines.length === cellsOf(grid).length ? { winner: 0 } : null;
  },
  scores: () => [null],
  formatMove: (cell) => cellName(grid, cell),
  parseMove: (text) => parseCell(grid, text),
};

import {
  type Cell,
  cellName,
  cellsOf,
  createEntry,
  type Grid,
  hexagonGrid,
  noSecrets,
  ok,
  opponent,
  parseCell,
  pointGrid,
} from 'gridhall';
import { games as draughts } from '../../../templates/draughts/src/games.ts';
import { games as hex } from '../../../templates/hex/src/games.ts';
import { mines } from './mines.ts';

export const grids: Record<string, Grid> = {
  hexagon: hexagonGrid(4),
  points: pointGrid(
    {
      nw: [0, 0],
      n: [2, 0],
      ne: [4, 0],
      top: [2, 1],
      w: [0, 2],
      left: [1, 2],
      right: [3, 2],
      e: [4, 2],
      low: [2, 3],
      sw: [0, 4],
      s: [2, 4],
      se: [4, 4],
    },
    [
      ['nw', 'n', 'ne', 'e', 'se', 's', 'sw', 'w', 'nw'],
      ['top', 'right', 'low', 'left', 'top'],
      ['n', 'top'],
      ['w', 'left'],
      ['e', 'right'],
      ['s', 'low'],
    ],
  ),
};

/** The seats take turns to put a piece on the board, or to take one off. */
const filling = (id: string, grid: Grid) => ({
  id,
  version: 1,
  presets: { standard: {} },
  seats: () => 2,
  ...noSecrets,
  setUp: () => ({ id, owners: cellsOf(grid).map(() => null), mover: 0 }),
  toMove: ({ mover }) => [mover],
  legalMoves: () => cellsOf(grid),
  play: ({ owners }, cell: Cell, seat) =>
    ok({
      state: { id, owners: owners.with(cell, owners[cell] === null ? seat : null), mover: opponent(seat) },
      events: [{ code: 'chose', cell }],
    }),
  outcome: ({ owners }) => (owners.includes(null) ? null : { winner: null }),
  scores: () => [null, null],
  formatMove: (cell) => cellName(grid, cell),
  parseMove: (text) => parseCell(grid, text),
});

export const games = [
  ...draughts,
  ...hex,
  createEntry({
    game: mines,
    screen: () => import('./mines-screen.tsx'),
    text: { en: { title: 'Mines', events: { opened: ({ cells }) => `${cells} opened.` } } },
  }),
  ...Object.entries(grids).map(([id, grid]) =>
    createEntry({
      game: filling(id, grid),
      screen: () => (id === 'points' ? import('./points-screen.tsx') : import('./screen.tsx')),
      text: { en: { title: id } },
    }),
  ),
];

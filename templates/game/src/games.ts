import { cellName, createEntry, drawGrid } from 'gridhall';
import { grid, noughtsAndCrosses } from './rules.ts';

const seats = ['Cross', 'Nought'];

export const games = [
  createEntry({
    game: noughtsAndCrosses,
    screen: () => import('./screen.tsx'),
    diagram: ({ marks }) => drawGrid(grid, (cell) => 'XO'[marks[cell] ?? -1] ?? '.'),
    text: {
      en: {
        title: 'Noughts and Crosses',
        tagline: 'Three in a row.',
        rules: () => ['Take turns to mark an empty cell. Three in a row win: across, down or diagonally.'],
        seats,
        describe: ({ marks }, cell) => seats[marks[cell] ?? -1] ?? 'empty',
        events: { marked: ({ seat, cell }) => `${seats[seat]} on ${cellName(grid, cell).toUpperCase()}.` },
        refusals: { 'cell-taken': () => 'That cell is taken.' },
      },
    },
  }),
];

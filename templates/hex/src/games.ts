import { cellName, cellsOf, createEntry, drawGrid } from 'gridhall';
import { merits } from './coach.ts';
import { fr } from './fr.ts';
import ratings from './ratings.json' with { type: 'json' };
import { gridOf, hex } from './rules.ts';

const seats = ['Red', 'Blue'];

export const games = [
  createEntry({
    game: hex,
    merits,
    ratings,
    screen: () => import('./screen.tsx'),
    diagram: (view) => drawGrid(gridOf(view), (cell) => 'RB'[view.stones[cell] ?? -1] ?? '.'),
    text: {
      en: {
        title: 'Hex',
        tagline: 'Join your two sides.',
        rules: () => [
          'Take turns to put a stone on an empty cell.',
          'Red wins with a chain from the top to the bottom, and Blue with one from left to right. A corner counts for both its sides.',
        ],
        seats,
        presets: {
          standard: { name: '9 × 9', summary: 'About ten minutes.' },
          small: { name: '7 × 7', summary: 'For a first game.' },
          large: { name: '11 × 11', summary: 'The classic size.' },
        },
        prompt: (_, seat) => (seat === 0 ? 'Join top and bottom' : 'Join left and right'),
        events: {
          placed: ({ seat, cell }, { options }) =>
            `${seats[seat]} on ${cellName(gridOf(options), cell).toUpperCase()}.`,
        },
        refusals: { 'cell-taken': () => 'That cell is taken.' },
        reasons: {
          'saves-bridge': ({ move }) => `${move} joins two stones that were about to be cut apart.`,
          'makes-bridge': ({ move }) =>
            `${move} makes a bridge: there are two ways to join it, and only one can be blocked.`,
        },
        describe: ({ stones }, cell) => seats[stones[cell] ?? -1] ?? 'empty',
        position(view) {
          const grid = gridOf(view);
          const stonesOf = (seat: number): string[] =>
            cellsOf(grid).flatMap((cell) =>
              view.stones[cell] === seat ? cellName(grid, cell).toUpperCase() : [],
            );
          return seats.map((name, seat) => `${name}: ${stonesOf(seat).join(', ') || 'none'}.`).join(' ');
        },
      },
      fr,
    },
  }),
];

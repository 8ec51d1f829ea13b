import { type Cell, cellName, createEntry, drawGrid } from 'gridhall';
import { evaluate, faults, merits } from './coach.ts';
import { fr } from './fr.ts';
import ratings from './ratings.json' with { type: 'json' };
import { draughts, grid, isDark } from './rules.ts';

const seats = ['Black', 'White'];
const nameOf = (cell: Cell): string => cellName(grid, cell).toUpperCase();

export const games = [
  createEntry({
    game: draughts,
    evaluate,
    merits,
    faults,
    ratings,
    screen: () => import('./screen.tsx'),
    diagram: ({ pieces }) =>
      drawGrid(grid, (cell) => {
        const piece = pieces[cell];
        return piece ? (piece.king ? 'BW' : 'bw').charAt(piece.seat) : isDark(cell) ? '.' : ' ';
      }),
    text: {
      en: {
        title: 'Draughts',
        tagline: 'Jump, capture and be crowned.',
        rules: () => [
          'A man moves one square diagonally forwards. On the far row he becomes a king, who also moves back.',
          'Capture by jumping over a piece to the empty square behind it. If you can capture you must, and go on while you can.',
          'Whoever cannot move has lost. Forty moves each with no capture and no man moved are a draw.',
        ],
        seats,
        events: {
          moved: ({ seat, route, captures, crowned }) =>
            `${seats[seat]} ${route.map(nameOf).join(' to ')}${captures ? `, takes ${captures}` : ''}${crowned ? ', and is crowned' : ''}.`,
        },
        refusals: {
          'not-your-piece': () => 'Choose one of your own pieces.',
          'must-capture': () => 'You must capture, and go on while you can.',
          'cannot-move': () => 'That piece cannot move so.',
        },
        reasons: {
          'wins-material': ({ move }) => `${move} takes more pieces than it gives up.`,
          'loses-material': ({ move }) => `${move} gives up more pieces than it takes.`,
        },
        describe({ pieces }, cell) {
          const piece = pieces[cell];
          return piece ? `${seats[piece.seat]} ${piece.king ? 'king' : 'man'}` : 'empty';
        },
        position: ({ pieces }) =>
          seats
            .map((name, seat) => {
              const own = pieces.flatMap((piece, cell) =>
                piece?.seat === seat ? `${piece.king ? 'king ' : ''}${nameOf(cell)}` : [],
              );
              return `${name}: ${own.join(', ') || 'none'}.`;
            })
            .join(' '),
      },
      fr,
    },
  }),
];

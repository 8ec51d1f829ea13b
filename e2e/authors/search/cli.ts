// An author's command: noughts and crosses from its rules alone, and a copy whose `evaluate` throws.
import { createEntry } from 'gridhall';
import { runCommandLine } from 'gridhall/cli';
import { noughtsAndCrosses } from '../../../templates/game/src/rules.ts';

const parts = { screen: async () => ({ Board: () => null }), text: { en: { title: 'Noughts' } } };
const firstFree = (game) => async () => ({ chooseMove: ({ view, seat }) => game.legalMoves(view, seat)[0] });
const named = (id) => ({ ...noughtsAndCrosses, id });

function evaluate(): number {
  throw new Error('Oops');
}

await runCommandLine(
  [
    createEntry({ ...parts, game: named('noughts') }),
    createEntry({ ...parts, game: named('faulty'), evaluate }),
    createEntry({ ...parts, game: named('single'), bots: { only: firstFree(noughtsAndCrosses) } }),
  ],
  { webRoot: 'dist' },
);

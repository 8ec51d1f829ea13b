import type { Bot } from '../../../src/core/bots/bot.ts';
import type { Cell } from '../../../src/core/rules/grid.ts';
import { pickBest } from '../../../src/core/rules/random.ts';
import { flipsOf, movesOf } from '../../../src/games/reversi/board.ts';
import type { Reversi } from '../../../src/games/reversi/rules.ts';

const CORNERS = [0, 7, 56, 63];

function liking(worth: (square: Cell, flips: number) => number): Bot<Reversi> {
  return {
    chooseMove: ({ view: { discs }, seat }, { random }) =>
      pickBest(movesOf(discs, seat), (square) => worth(square, flipsOf(discs, square, seat).length), random),
  };
}

export const reversiTrivial: Record<string, Bot<Reversi>> = {
  random: liking(() => 0),
  corners: liking((square) => Number(CORNERS.includes(square))),
  'most-discs': liking((_, flips) => flips),
  'fewest-discs': liking((_, flips) => -flips),
};

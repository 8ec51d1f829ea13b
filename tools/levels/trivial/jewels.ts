import type { Bot } from '../../../src/core/bots/bot.ts';
import { pickBest } from '../../../src/core/rules/random.ts';
import { type JewelsGame, jewels } from '../../../src/games/jewels/rules.ts';

export const jewelsTrivial: Record<string, Bot<JewelsGame>> = {
  lowest: {
    chooseMove: ({ view, seat }, { random }) =>
      pickBest(jewels.legalMoves(view, seat), (swap) => Math.max(...swap), random),
  },
};

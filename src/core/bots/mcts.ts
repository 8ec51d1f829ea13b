import type { Game, GameTypes } from '../rules/game.ts';
import type { Bot } from './bot.ts';
import { searchBot } from './search-bot.ts';

export interface MctsSettings {
  /** A fixed amount of work in place of the clock, so that a seed always gives the same move. */
  readonly iterations?: number;
}

const DEFAULT_MS = 500;

/** Monte Carlo tree search for any game that has `sample`. It needs nothing but the rules. */
export function mctsBot<T extends GameTypes>(game: Game<T>, { iterations }: MctsSettings = {}): Bot<T> {
  if (!game.sample) {
    throw new Error(
      `mcts cannot play ${game.id}: its rules have no \`sample\`. If the game hides nothing, add \`...noSecrets\` to them.`,
    );
  }
  return searchBot(game, {
    keepsTree: iterations === undefined,
    budget: (ms = DEFAULT_MS) =>
      iterations === undefined ? { ms } : { iterations: Math.max(1, iterations) },
  });
}

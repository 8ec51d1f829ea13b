import type { Game, GameTypes } from '../rules/game.ts';
import { itemAt } from '../rules/result.ts';
import type { Bot } from './bot.ts';
import { TreeSearch } from './mcts-search.ts';
import type { Budget, Search } from './search.ts';
import { type SearchSettings, searcher } from './searcher.ts';

interface BotSettings<T extends GameTypes> extends SearchSettings<T> {
  /** A kept tree makes a move depend on the turns before it, and not on its seed alone. */
  readonly keepsTree: boolean;
  /** `ms` is the time allowed, if the bot was told one. */
  budget(ms: number | undefined): Budget;
}

export function searchBot<T extends GameTypes>(game: Game<T>, settings: BotSettings<T>): Bot<T> {
  const start = searcher(game, settings);
  let last: Search<T> | undefined;
  return {
    chooseMove(turn, { random, ms }) {
      const moves = game.legalMoves(turn.view, turn.seat);
      if (moves.length === 1) return itemAt(moves, 0);
      const search = last instanceof TreeSearch && last.follow(turn) ? last : start(turn, random);
      if (settings.keepsTree) last = search;
      search.think(settings.budget(ms), random);
      return itemAt(search.rated(), 0).move;
    },
  };
}

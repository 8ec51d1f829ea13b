// `gridhall/games`: the built-in games, whole. Their screens, bots and coaches load when first needed.
import { loadBot as loadLevel } from '../catalogue/bots.ts';
import type { Bot } from '../core/bots/bot.ts';
import type { Game, GameTypes } from '../core/rules/game.ts';
import { catalogue } from '../games/catalogue.ts';
import type { GameEntry } from './entry.ts';

/** The six games, to put in a list beside one's own. */
export const builtInGames: readonly GameEntry[] = catalogue;

/** One of a built-in game's levels, such as `loadBot(reversi, 'expert')`, or `random` or `mcts`. */
export async function loadBot<T extends GameTypes>(game: Game<T>, level: string): Promise<Bot<T>> {
  const entry = catalogue.find((known) => known.game === game);
  if (!entry) throw new Error(`${game.id} is not a built-in game. For any game there is \`mctsBot\`.`);
  return (await loadLevel(entry, level)) as Bot<T>;
}

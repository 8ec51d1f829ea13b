import { type Bot, randomBot } from '../core/bots/bot.ts';
import type { Game } from '../core/rules/game.ts';
import { presetOf } from '../core/rules/options.ts';
import type { GameEntry } from './entry.ts';

/** Bots that play any game. */
const genericBots: Readonly<Record<string, (game: Game) => Promise<Bot>>> = {
  random: async (game) => randomBot(game),
  mcts: async (game) => (await import('../core/bots/mcts.ts')).mctsBot(game),
};

/** The levels to offer a player, weakest first. */
export function levelsOf({ bots = {} }: GameEntry): string[] {
  return Object.keys(bots);
}

export function botNames(entry: GameEntry): string[] {
  return [...new Set([...levelsOf(entry), ...Object.keys(genericBots)])];
}

/** Rejects a name that is not one of `botNames`, and says which are. */
export function loadBot(entry: GameEntry, name: string): Promise<Bot> {
  const names = botNames(entry);
  const bot = names.includes(name) && (entry.bots?.[name]?.() ?? genericBots[name]?.(entry.game));
  return (
    bot ||
    Promise.reject(new Error(`${entry.game.id} has no bot called ${name}. Choose from ${names.join(', ')}.`))
  );
}

/** Each level's measured rating, if `options` are those of a two-seat preset. `casual` is 1500. */
export async function levelRatings(
  entry: GameEntry,
  options: object,
): Promise<Readonly<Record<string, number>> | undefined> {
  const preset = presetOf(entry.game, options);
  if (preset === undefined || entry.game.seats(options) !== 2) return undefined;
  const byPreset = (await entry.ratings?.()) ?? {};
  return byPreset[preset] ?? Object.values(byPreset)[0];
}

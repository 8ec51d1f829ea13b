import type { GameTypes } from '../rules/game.ts';
import type { Bot } from './bot.ts';

/** A game's levels as one bot with a setting. A module that exports these two is a ladder. */
export interface Ladder<T extends GameTypes, Setting> {
  /** By level. */
  readonly settings: Readonly<Record<string, Setting>>;
  botWith(setting: Setting): Bot<T> | Promise<Bot<T>>;
}

/**
 * An entry's `bots`. `steps` says how many steps bear each name, weakest first:
 * `{ casual: 3, expert: 1 }` gives `casual`, `casual-2`, `casual-3` and `expert`.
 */
export function ladderBots<T extends GameTypes, Setting>(
  steps: Readonly<Record<string, number>>,
  load: () => Promise<Ladder<T, Setting>>,
): Record<string, () => Promise<Bot<T>>> {
  const bots: Record<string, () => Promise<Bot<T>>> = {};
  for (const [name, count] of Object.entries(steps)) {
    for (let step = 1; step <= count; step++) {
      const level = step === 1 ? name : `${name}-${step}`;
      bots[level] = async () => {
        const { settings, botWith } = await load();
        const setting = settings[level];
        if (setting === undefined) throw new Error(`The ladder has no setting for ${level}`);
        return botWith(setting);
      };
    }
  }
  return bots;
}

/** `casual` for `casual-2`. Any level that is no step of another among `levels` is its own name. */
export function namedLevel(levels: readonly string[], level: string): string {
  const name = level.replace(/-\d+$/, '');
  return levels.includes(name) ? name : level;
}

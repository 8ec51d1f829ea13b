import type { Bot } from '../../../core/bots/bot.ts';
import type { Reversi } from '../rules.ts';
import { beginner } from './beginner.ts';
import type { Outlook } from './looking-at-reply.ts';
import type { Style } from './searching.ts';

type Setting = 'greedy' | Outlook | Style;

export const settings = {
  beginner: 'greedy',
  'beginner-2': { greed: 3, overlooks: 1 },
  'beginner-3': { greed: 1, overlooks: 0.5 },
  'beginner-4': { greed: 0.35, overlooks: 0.2 },
  casual: { greed: 0, overlooks: 0 },
  'casual-2': { reach: { depth: 2, solvesFrom: 2 }, blur: 8.8 },
  'casual-3': { reach: { depth: 2, solvesFrom: 4 }, blur: 6.8 },
  'casual-4': { reach: { depth: 2, solvesFrom: 4 }, blur: 5.3 },
  'casual-5': { reach: { depth: 2, solvesFrom: 4 }, blur: 3.95 },
  'casual-6': { reach: { depth: 2, solvesFrom: 6 }, blur: 3.05 },
  club: { reach: { depth: 2, solvesFrom: 6 }, blur: 1.7 },
  'club-2': { reach: { depth: 3, solvesFrom: 8 }, blur: 1.8 },
  'club-3': { reach: { depth: 3, solvesFrom: 8 }, whim: 3.5 },
  strong: { reach: { depth: 4, solvesFrom: 10 }, whim: 3 },
  'strong-2': { reach: { depth: 5, solvesFrom: 12 }, whim: 3 },
  'strong-3': { reach: { depth: 6, solvesFrom: 14 }, whim: 2.5 },
  'strong-4': { reach: { work: 2 }, whim: 2 },
  'strong-5': { reach: { work: 6.5 }, whim: 2 },
  'strong-6': { reach: { work: 32 }, whim: 2 },
  'strong-7': { reach: { work: 90 }, whim: 2 },
  expert: { reach: 'time', whim: 2, knowsBook: true },
} as const satisfies Record<string, Setting>;

export async function botWith(setting: Setting): Promise<Bot<Reversi>> {
  if (setting === 'greedy') return beginner;
  if ('greed' in setting) return (await import('./looking-at-reply.ts')).lookingAtReply(setting);
  return (await import('./searching.ts')).searchingBot(setting);
}

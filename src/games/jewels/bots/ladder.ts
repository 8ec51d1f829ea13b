import { type Bot, randomBot } from '../../../core/bots/bot.ts';
import { type JewelsGame, jewels } from '../rules.ts';
import type { Care } from './glance.ts';

type Setting = 'any-swap' | 'first-clear' | Care | 'forecast';

export const settings = {
  beginner: 'any-swap',
  casual: 'first-clear',
  'casual-2': { notices: 3, plans: true },
  'casual-3': { notices: 5, plans: true },
  'casual-4': { notices: 8, plans: true },
  'casual-5': { notices: 16, plans: true },
  expert: 'forecast',
} as const satisfies Record<string, Setting>;

export async function botWith(setting: Setting): Promise<Bot<JewelsGame>> {
  if (setting === 'any-swap') return randomBot(jewels);
  if (setting === 'first-clear') return (await import('./casual.ts')).casual;
  if (setting === 'forecast') return (await import('./expert.ts')).expert;
  return (await import('./glance.ts')).glancingBot(setting);
}

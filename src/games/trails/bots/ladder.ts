import type { Bot } from '../../../core/bots/bot.ts';
import type { Trails } from '../rules.ts';
import { type Judgement, runner, straightRunner } from './runners.ts';

type Setting = { readonly sight: number } | Judgement;

export const settings = {
  beginner: { sight: 1 },
  'beginner-2': { sight: 3 },
  'beginner-3': { heed: 0.14, ordersFlags: false },
  'beginner-4': { heed: 0.32, ordersFlags: false },
  casual: { heed: 1, ordersFlags: false },
  'casual-2': { heed: 0.45, ordersFlags: true },
  expert: { heed: 1, ordersFlags: true },
} as const satisfies Record<string, Setting>;

export function botWith(setting: Setting): Bot<Trails> {
  return 'sight' in setting ? straightRunner(setting.sight) : runner(setting);
}

import type { Bot } from '../../../core/bots/bot.ts';
import type { SeaBattle } from '../rules.ts';
import { beginner } from './beginner.ts';
import type { Method } from './casual.ts';

type Setting = 'anywhere' | Method | 'odds';

export const settings = {
  beginner: 'anywhere',
  'beginner-2': { patience: 1, lines: false, checkerboard: false, careless: 1 },
  'beginner-3': { patience: 2, lines: false, checkerboard: false, careless: 0.9 },
  'beginner-4': { patience: 3, lines: false, checkerboard: false, careless: 0.7 },
  'beginner-5': { patience: 4, lines: true, checkerboard: false, careless: 0.4 },
  casual: { patience: Infinity, lines: true, checkerboard: true, careless: 0 },
  expert: 'odds',
} as const satisfies Record<string, Setting>;

export async function botWith(setting: Setting): Promise<Bot<SeaBattle>> {
  if (setting === 'anywhere') return beginner;
  if (setting === 'odds') return (await import('./expert/expert.ts')).expert;
  return (await import('./casual.ts')).hunter(setting);
}

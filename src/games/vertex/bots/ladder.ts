import type { Bot } from '../../../core/bots/bot.ts';
import type { Vertex } from '../rules.ts';
import type { Style } from '../search/habits.ts';
import { beginner, casual } from './by-habit.ts';

/** The deal decides so much that no step between these would be told from its neighbours. */
export const settings = {
  beginner: 'collector',
  casual: 'racer',
  expert: 'planner',
} as const satisfies Record<string, Style>;

export async function botWith(style: Style): Promise<Bot<Vertex>> {
  if (style === 'planner') return (await import('./expert.ts')).expert;
  return style === 'racer' ? casual : beginner;
}

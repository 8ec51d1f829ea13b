import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import * as messages from './trails/messages/compiled/index.ts';
import { trails } from './trails/rules.ts';

export const trailsEntry: GameEntry = builtInEntry(
  messages,
  { play: () => import('./trails/text/text.ts'), teaching: () => import('./trails/text/teaching.ts') },
  {
    game: trails,
    picture: () => import('./trails/screen/picture.tsx'),
    screen: () => import('./trails/screen/screen.tsx'),
    textBoard: () => import('./trails/text/text-board.ts'),
    coach: () => import('./trails/coach/coach.ts'),
    dailyPreset: (date) => (date < '2027-01-01' ? 'solo' : 'expedition'),
    targets: async () => (await import('./trails/puzzle/targets.ts')).targets,
    journey: () => import('./trails/puzzle/journey.json', { with: { type: 'json' } }),
    bots: ladderBots({ beginner: 4, casual: 2, expert: 1 }, () => import('./trails/bots/ladder.ts')),
    ratings: async () => (await import('./trails/bots/ratings.ts')).ratings,
  },
);

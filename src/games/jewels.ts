import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import * as messages from './jewels/messages/compiled/index.ts';
import { jewels } from './jewels/rules.ts';

export const jewelsEntry: GameEntry = builtInEntry(
  messages,
  { play: () => import('./jewels/text/text.ts'), teaching: () => import('./jewels/text/teaching.ts') },
  {
    game: jewels,
    picture: () => import('./jewels/screen/picture.tsx'),
    screen: () => import('./jewels/screen/screen.tsx'),
    textBoard: () => import('./jewels/text/text-board.ts'),
    coach: () => import('./jewels/coach/coach.ts'),
    bots: ladderBots({ beginner: 1, casual: 5, expert: 1 }, () => import('./jewels/bots/ladder.ts')),
    ratings: async () => (await import('./jewels/bots/ratings.ts')).ratings,
    targets: async () => (await import('./jewels/puzzle/targets.ts')).targets,
    journey: () => import('./jewels/puzzle/journey.json', { with: { type: 'json' } }),
  },
);

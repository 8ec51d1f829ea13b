import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { levels } from './jewels/bots/levels.ts';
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
    bots: levels,
    targets: async () => (await import('./jewels/puzzle/targets.ts')).targets,
    journey: () => import('./jewels/puzzle/journey.json', { with: { type: 'json' } }),
  },
);

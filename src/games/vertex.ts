import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import * as messages from './vertex/messages/compiled/index.ts';
import { vertex } from './vertex/rules.ts';

export const vertexEntry: GameEntry = builtInEntry(
  messages,
  { play: () => import('./vertex/text/text.ts'), teaching: () => import('./vertex/text/teaching.ts') },
  {
    game: vertex,
    pagePreset: 'summit',
    picture: () => import('./vertex/screen/picture.tsx'),
    screen: () => import('./vertex/screen/screen.tsx'),
    textBoard: () => import('./vertex/text/text-board.ts'),
    coach: () => import('./vertex/coach/coach.ts'),
    bots: ladderBots({ beginner: 1, casual: 1, expert: 1 }, () => import('./vertex/bots/ladder.ts')),
    ratings: async () => (await import('./vertex/bots/ratings.ts')).ratings,
  },
);

import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import * as messages from './clear-out/messages/compiled/index.ts';
import { clearOut } from './clear-out/rules.ts';

export const clearOutEntry: GameEntry = builtInEntry(
  messages,
  { play: () => import('./clear-out/text/text.ts'), teaching: () => import('./clear-out/text/teaching.ts') },
  {
    game: clearOut,
    picture: () => import('./clear-out/screen/picture.tsx'),
    screen: () => import('./clear-out/screen/screen.tsx'),
    textBoard: () => import('./clear-out/text/text-board.ts'),
    coach: () => import('./clear-out/coach/coach.ts'),
    bots: {
      beginner: async () => (await import('./clear-out/bots/simple.ts')).beginner,
      casual: async () => (await import('./clear-out/bots/simple.ts')).casual,
      expert: async () => (await import('./clear-out/bots/expert.ts')).expert(),
    },
    targets: async () => (await import('./clear-out/puzzle/targets.ts')).targets,
    journey: () => import('./clear-out/puzzle/journey.json', { with: { type: 'json' } }),
    solver: async () => (await import('./clear-out/solver/solver.ts')).solver,
  },
);

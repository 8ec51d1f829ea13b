import { builtInEntry } from '../catalogue/built-in.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { ladderBots } from '../core/bots/ladder.ts';
import * as messages from './sea-battle/messages/compiled/index.ts';
import { seaBattle } from './sea-battle/rules.ts';

export const seaBattleEntry: GameEntry = builtInEntry(
  messages,
  {
    play: () => import('./sea-battle/text/text.ts'),
    teaching: () => import('./sea-battle/text/teaching.ts'),
  },
  {
    game: seaBattle,
    picture: () => import('./sea-battle/screen/picture.tsx'),
    screen: () => import('./sea-battle/screen/screen.tsx'),
    textBoard: () => import('./sea-battle/text/text-board.ts'),
    coach: () => import('./sea-battle/coach/coach.ts'),
    bots: ladderBots({ beginner: 5, casual: 1, expert: 1 }, () => import('./sea-battle/bots/ladder.ts')),
    ratings: async () => (await import('./sea-battle/bots/ratings.ts')).ratings,
    dailyPreset: () => 'hunt',
    targets: async () => (await import('./sea-battle/puzzle/targets.ts')).targets,
    journey: () => import('./sea-battle/puzzle/journey.json', { with: { type: 'json' } }),
    learningLevels: ['expert'],
    soloTrial: async () => (await import('./sea-battle/bots/solo-trial.ts')).soloTrial,
    solver: async () => (await import('./sea-battle/solver/solver.ts')).solver,
  },
);

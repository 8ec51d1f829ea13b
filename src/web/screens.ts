import type { Lazy } from '../core/messages.ts';
import { hallScreen } from './hall/hall.tsx';
import type { Screen } from './visit.ts';

/** By the first part of the fragment. Only the hall comes with the first download. */
export const screens: Readonly<Record<string, Lazy<Screen>>> = {
  '': async () => hallScreen,
  game: async () => (await import('./intro/intro.tsx')).introScreen,
  new: async () => (await import('./local/start.ts')).quickStartScreen,
  daily: async () => (await import('./local/start.ts')).dailyScreen,
  board: async () => (await import('./local/start.ts')).sharedBoardScreen,
  play: async () => (await import('./local/screen.tsx')).localScreen,
  learn: async () => (await import('./lesson/screen.tsx')).lessonScreen,
  review: async () => (await import('./review/screen.tsx')).reviewScreen,
  shared: async () => (await import('./review/screen.tsx')).sharedGameScreen,
  games: async () => (await import('./saved/screen.tsx')).savedScreen,
  progress: async () => (await import('./progress/screen.tsx')).progressScreen,
  online: async () => (await import('./online/screen.tsx')).onlineScreen,
};

import type { Lazy } from '../../core/wording/translations.ts';
import { hallScreen } from '../features/hall/hall.tsx';
import { OnlineMatches } from '../features/online/hall.tsx';
import type { Screen } from '../services/app-context.ts';

/**
 * By the first part of the fragment. Only the hall comes with the first download.
 * Where one feature shows a part of another, it is handed that part here.
 */
const screens: Readonly<Record<string, Lazy<Screen>>> = {
  '': async () => hallScreen(OnlineMatches),
  async game() {
    const [{ introScreen }, { loadOnlineOffer }] = await Promise.all([
      import('../features/intro/intro.tsx'),
      import('../features/online/offer.tsx'),
    ]);
    return introScreen(loadOnlineOffer);
  },
  new: async () => (await import('../features/local/start.ts')).quickStartScreen,
  daily: async () => (await import('../features/local/boards.ts')).dailyScreen,
  step: async () => (await import('../features/local/boards.ts')).journeyBoardScreen,
  board: async () => (await import('../features/local/boards.ts')).sharedBoardScreen,
  challenge: async () => (await import('../features/local/boards.ts')).challengeScreen,
  journey: async () => (await import('../features/journey/screen.tsx')).journeyScreen,
  calendar: async () => (await import('../features/calendar/screen.tsx')).calendarScreen,
  play: async () => (await import('../features/local/screen.tsx')).localScreen,
  learn: async () => (await import('../features/lesson/screen.tsx')).lessonScreen,
  review: async () => (await import('../features/review/screen.tsx')).reviewScreen,
  shared: async () => (await import('../features/review/screen.tsx')).sharedGameScreen,
  games: async () => (await import('../features/library/screen.tsx')).savedScreen,
  progress: async () => (await import('../features/progress/screen.tsx')).progressScreen,
  online: async () => (await import('../features/online/screen.tsx')).onlineScreen,
};

export function screenNamed(name: string): Lazy<Screen> | undefined {
  return Object.hasOwn(screens, name) ? screens[name] : undefined;
}

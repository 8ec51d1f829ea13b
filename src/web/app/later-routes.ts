import type { Lazy } from '../../core/wording/translations.ts';
import type { Screen } from '../services/app-context.ts';

/** As in `routes.ts`. Their list of files is long, so it is fetched when one of them is first opened. */
export const laterScreens: Readonly<Record<string, Lazy<Screen>>> = {
  async game() {
    const [{ introScreen }, { loadOnlineOffer }] = await Promise.all([
      import('../features/intro/intro.tsx'),
      import('../features/online/offer.tsx'),
    ]);
    return introScreen(loadOnlineOffer);
  },
  daily: async () => (await import('../features/local/boards.ts')).dailyScreen,
  step: async () => (await import('../features/local/boards.ts')).journeyBoardScreen,
  board: async () => (await import('../features/local/boards.ts')).sharedBoardScreen,
  challenge: async () => (await import('../features/local/boards.ts')).challengeScreen,
  journey: async () => (await import('../features/journey/screen.tsx')).journeyScreen,
  calendar: async () => (await import('../features/calendar/screen.tsx')).calendarScreen,
  learn: async () => (await import('../features/lesson/screen.tsx')).lessonScreen,
  async review() {
    const [{ reviewScreen }, { unfinishedOnline }] = await Promise.all([
      import('../features/review/screen.tsx'),
      import('../features/online/unfinished.ts'),
    ]);
    return reviewScreen(unfinishedOnline);
  },
  shared: async () => (await import('../features/review/screen.tsx')).sharedGameScreen,
  async analysis() {
    const [{ analysisScreen }, { unfinishedOnline }] = await Promise.all([
      import('../features/analysis/screen.tsx'),
      import('../features/online/unfinished.ts'),
    ]);
    return analysisScreen(unfinishedOnline);
  },
  mistakes: async () => (await import('../features/training/mistakes-screen.tsx')).mistakesScreen,
  mistake: async () => (await import('../features/training/mistakes-screen.tsx')).drillScreen,
  puzzles: async () => (await import('../features/training/puzzles-screen.tsx')).puzzlesScreen,
  insights: async () => (await import('../features/training/insights-screen.tsx')).insightsScreen,
  games: async () => (await import('../features/library/screen.tsx')).savedScreen,
  progress: async () => (await import('../features/progress/screen.tsx')).progressScreen,
  online: async () => (await import('../features/online/screen.tsx')).onlineScreen,
  clubs: async () => (await import('../features/club/clubs-screen.tsx')).clubsScreen,
  join: async () => (await import('../features/club/join.tsx')).joinScreen,
  club: async () => (await import('../features/club/screen.tsx')).clubScreen,
  members: async () => (await import('../features/members/screen.tsx')).membersScreen,
  tournament: async () => (await import('../features/tournament/screen.tsx')).tournamentScreen,
  projector: async () => (await import('../features/projector/screen.tsx')).projectorScreen,
  async homework() {
    const [{ homeworkScreen }, { openSetPuzzle }] = await Promise.all([
      import('../features/homework/screen.tsx'),
      import('../features/training/puzzles-screen.tsx'),
    ]);
    return homeworkScreen(openSetPuzzle);
  },
};

import type { Lazy } from '../../core/wording/translations.ts';
import { Clubs } from '../features/club/hall.tsx';
import { hallScreen } from '../features/hall/hall.tsx';
import { OnlineMatches } from '../features/online/hall.tsx';
import { Training } from '../features/training/hall.tsx';
import type { Screen } from '../services/app-context.ts';

/**
 * By the first part of the fragment. The hall comes with the first download, and the others are one tap from it.
 * Where one feature shows a part of another, it is handed that part here.
 */
const screens: Readonly<Record<string, Lazy<Screen>>> = {
  '': async () => hallScreen([Clubs, OnlineMatches], Training),
  new: async () => (await import('../features/local/start.ts')).quickStartScreen,
  async play() {
    const { localScreen } = await import('../features/local/screen.tsx');
    // Only a development server sets this, so no build holds the inspector, in whatever mode it is made.
    if (import.meta.hot) {
      const { InspectedPlay } = await import('../features/inspector/inspector.tsx');
      return (app) => localScreen(app, InspectedPlay);
    }
    return localScreen;
  },
};

export async function screenNamed(name: string): Promise<Lazy<Screen> | undefined> {
  if (Object.hasOwn(screens, name)) return screens[name];
  const { laterScreens } = await import('./later-routes.ts');
  return Object.hasOwn(laterScreens, name) ? laterScreens[name] : undefined;
}

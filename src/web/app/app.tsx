import '../../ui/font.css';
import '../../ui/tokens.css';
import '../../ui/base.css';
import '../../ui/controls.css';
import '../services/page/shell.css';
import { render } from 'preact';
import { languagesOf } from '../../catalogue/entry.ts';
import { Announcer } from '../../ui/announcer.tsx';
import { followClubs } from '../features/club/hall.tsx';
import { followOnlineMatches } from '../features/online/hall.tsx';
import type { AppSetup } from '../services/app-context.ts';
import { followAddress } from '../services/navigation.ts';
import { guardPresses } from '../services/page/presses.ts';
import { Toast } from '../services/page/toast.tsx';
import { applySettings } from '../services/settings.ts';
import { Router } from './router.tsx';

/** The first screen loads and paints before the rest of the app is fetched for offline use. */
const HEAD_START_MS = 1000;

/** Runs the whole app for a list of games, in the element `#app`. */
export function startApp(setup: AppSetup): void {
  applySettings(languagesOf(setup.catalogue));
  followAddress();
  guardPresses();
  followOnlineMatches(setup);
  followClubs(setup);
  render(
    <>
      <Router setup={setup} />
      <Toast />
      <Announcer />
    </>,
    document.getElementById('app') ?? document.body,
  );
  setTimeout(
    () =>
      import('./offline.ts').then(
        ({ keepOffline }) => keepOffline(),
        // Without a network there is nothing to fetch, and the next visit tries again.
        () => {},
      ),
    HEAD_START_MS,
  );
}

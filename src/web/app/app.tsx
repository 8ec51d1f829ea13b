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
import { keepOffline } from './offline.ts';
import { Router } from './router.tsx';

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
  void keepOffline();
}

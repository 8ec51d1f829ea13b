// `gridhall/app`: the page. It imports CSS, so it needs a bundler.
import { startApp as start } from '../web/app/app.tsx';
import { withOpeningPicture } from '../web/features/picture/opening-picture.tsx';
import { distinct } from './distinct.ts';
import type { GameEntry } from './entry.ts';

/**
 * Runs the whole app for a list of games, in the element `#app`.
 * `createWorker` starts a worker that calls `serveBots` with the same list.
 */
export function startApp(games: readonly GameEntry[], createWorker: () => Worker): void {
  start({ catalogue: distinct(games).map(withOpeningPicture), createWorker });
}

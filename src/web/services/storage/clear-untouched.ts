import { eachGame, UNFINISHED } from './find-games.ts';
import { deleteGame } from './library.ts';
import { isUntouched } from './saved-game.ts';
import { DAY_MS } from './today.ts';

/** Clears away the games that were dealt over a day ago and never begun. */
export async function clearUntouched(): Promise<void> {
  for await (const saved of eachGame(UNFINISHED)) {
    const stale = saved.updated < Date.now() - DAY_MS;
    if (stale && isUntouched(saved) && saved.seating.some(({ kind }) => kind !== 'other'))
      await deleteGame(saved.id);
  }
}

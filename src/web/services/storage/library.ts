import { signal } from '@preact/signals';
import type { IDBPTransaction } from 'idb';
import { sameData } from '../../../core/rules/same-data.ts';
import { CHECKPOINTS, database, GAMES } from './database.ts';
import { countsFrom, isSavedGame, isUnplayed, type SavedGame } from './saved-game.ts';

/** The newest state of each game that the browser would not store. It lasts until the page closes. */
export const unsaved = signal<ReadonlyMap<string, SavedGame>>(new Map());

function holdInMemory(id: string, game: SavedGame | undefined): void {
  if (!game && !unsaved.peek().has(id)) return;
  const held = new Map(unsaved.peek());
  if (game) held.set(id, game);
  else held.delete(id);
  unsaved.value = held;
}

const NEWS = 'gridhall.games';
const news = new BroadcastChannel(NEWS);

/** Calls back whenever a game is stored. A second channel hears this tab too. */
export function watchEveryTab(onChange: (id: unknown) => void): void {
  new BroadcastChannel(NEWS).onmessage = (event) => onChange(event.data);
}

/** Calls back when another tab has changed a game, until the returned function is called. */
export function watchOtherTabs(onChange: (id: unknown) => void): () => void {
  const listener = (event: MessageEvent): void => onChange(event.data);
  news.addEventListener('message', listener);
  return () => news.removeEventListener('message', listener);
}

type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

async function writing<Answer>(write: (transaction: Writing) => Promise<Answer>): Promise<Answer> {
  const transaction = (await database()).transaction([GAMES, CHECKPOINTS], 'readwrite');
  return (await Promise.all([write(transaction), transaction.done]))[0];
}

/** Puts or deletes a game, and drops the checkpoints that have counted it, or should have. */
function replace(transaction: Writing, id: IDBValidKey, old: unknown, game?: SavedGame): Promise<unknown> {
  const states = [old, game].filter(isSavedGame).filter((state) => !isUnplayed(state));
  const [one, other] = states.map((state) => ({ ...state, attempts: [] }));
  const games = transaction.objectStore(GAMES);
  return Promise.all([
    game ? games.put(game) : games.delete(id),
    // Training on an old game changes nothing that is added up.
    ...(sameData(one, other) ? [] : states).map((state) =>
      transaction
        .objectStore(CHECKPOINTS)
        .delete(IDBKeyRange.bound([state.record.game, countsFrom(state)], [state.record.game, []])),
    ),
  ]);
}

type Clash = { readonly kept: unknown } | undefined;

/**
 * Stores games with different ids, unless `mayReplace` objects to what is there; then that is given back instead.
 * The checks and the writes are one transaction, so two tabs cannot both pass them.
 */
export async function storeGames(
  games: readonly SavedGame[],
  mayReplace: (stored: unknown, game: SavedGame) => boolean,
): Promise<Clash[]> {
  const clashes = await writing(async (transaction) => {
    const stored: unknown[] = await Promise.all(
      games.map(({ id }) => transaction.objectStore(GAMES).get(id)),
    );
    const written = games.map(async (game, index): Promise<Clash> => {
      const kept = stored[index];
      if (kept !== undefined && !mayReplace(kept, game)) return { kept };
      await replace(transaction, game.id, kept, game);
      return undefined;
    });
    // From here the games are stored even if the page is left.
    transaction.commit();
    return Promise.all(written);
  }).catch(() => undefined);
  for (const [index, game] of games.entries()) {
    holdInMemory(game.id, clashes ? undefined : game);
    if (clashes && !clashes[index]) news.postMessage(game.id);
  }
  return clashes ?? [];
}

export async function storeGame(
  game: SavedGame,
  mayReplace: (stored: unknown) => boolean = () => false,
): Promise<Clash> {
  return (await storeGames([game], mayReplace))[0];
}

/** What is stored under an id, which may be damaged. */
export async function fetchGame(id: string): Promise<unknown> {
  return (
    unsaved.peek().get(id) ??
    database()
      .then((opened) => opened.get(GAMES, id))
      .catch(() => undefined)
  );
}

/** Whether anyone on this device has saved a game of this kind, `besides` the one with that id. */
export async function hasSaved(game: string, besides?: string): Promise<boolean> {
  const ids = await database()
    .then((opened) => opened.getAllKeysFromIndex(GAMES, 'game', IDBKeyRange.bound([game], [game, []]), 2))
    .catch(() => []);
  return [...ids, ...unsaved.peek().keys()].some((id) => id !== besides);
}

export async function deleteGame(id: IDBValidKey): Promise<void> {
  holdInMemory(String(id), undefined);
  await writing(async (transaction) =>
    replace(transaction, id, await transaction.objectStore(GAMES).get(id)),
  ).catch(() => undefined);
}

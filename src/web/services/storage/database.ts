import type { IDBPDatabase } from 'idb';
import { openDatabase } from './open-database.ts';

export const GAMES = 'games';
/** A cache of what the games add up to, by `[game, updated, id, …]` of the last one counted. */
export const CHECKPOINTS = 'checkpoints';

/** Each is followed by `updated` and `id`, so that a search can stop anywhere and go on. A game without the field is left out. */
export const INDEXES = {
  time: [],
  game: ['record.game'],
  seed: ['record.seed'],
  daily: ['daily'],
  review: ['review.when'],
  turn: ['summary.toMove'],
} as const;

let opening: Promise<IDBPDatabase> | undefined;

export async function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDatabase('gridhall', 2, {
    upgrade(opened, version, _wanted, transaction) {
      if (version < 1) opened.createObjectStore(GAMES, { keyPath: 'id' });
      opened.createObjectStore(CHECKPOINTS);
      for (const [name, fields] of Object.entries(INDEXES))
        transaction.objectStore(GAMES).createIndex(name, [...fields, 'updated', 'id']);
    },
    terminated: forget,
    blocking(_version, _wanted, event) {
      // A newer page in another tab is waiting to upgrade the database.
      (event.target as IDBDatabase).close();
      forget();
    },
  });
  opening.catch(forget);
  return opening;
}

import { database, GAMES, INDEXES } from './database.ts';
import { unsaved } from './library.ts';
import { isOwnedBy } from './profiles.ts';
import { isSavedGame, type SavedGame } from './saved-game.ts';

/** This many entries are in memory at a time. */
const BATCH = 100;

type Key = readonly IDBValidKey[];

/** A stretch of one index. `from` and `to` are included, and may be only the first parts of a key. */
export interface Query {
  readonly by: keyof typeof INDEXES;
  readonly from?: Key;
  readonly to?: Key;
  readonly latestFirst?: boolean;
  /** The current one, unless this names another, or is null for all. */
  readonly profile?: string | null;
}

export function having(by: Query['by'], value: string): Query {
  return { by, from: [value], to: [value], latestFirst: true };
}

/** Nobody is to move in a game that is over. */
export const UNFINISHED: Query = { by: 'turn', from: [[0]] };

export const REVIEWED: Query = { by: 'review' };

/** Sorts after every part of a key: arrays follow numbers and strings, and nested ones follow flat ones. */
const LAST = [[]];

function keyOf(saved: SavedGame, by: Query['by']): IDBValidKey[] {
  const valueAt = (path: string): IDBValidKey =>
    path.split('.').reduce((value, field) => value?.[field], Object(saved));
  return [...INDEXES[by], 'updated', 'id'].map(valueAt);
}

/** In the order of an index, or else of their ids. Where storage is blocked there are none. */
async function* storedEntries({
  by,
  from = [],
  to = [],
  latestFirst,
}: Partial<Query>): AsyncGenerator<{ id: string }> {
  try {
    let [lowest, highest]: [IDBValidKey, IDBValidKey] = [by ? [...from] : -Infinity, [...to, LAST]];
    for (let goesOn = false; ; goesOn = true) {
      const { store } = (await database()).transaction(GAMES);
      const range = IDBKeyRange.bound(lowest, highest, goesOn && !latestFirst, goesOn && latestFirst);
      const batch: { id: string }[] = [];
      let cursor = await (by ? store.index(by) : store).openCursor(range, latestFirst ? 'prev' : 'next');
      for (; cursor && batch.push(cursor.value) < BATCH; ) cursor = await cursor.continue();
      yield* batch;
      if (!cursor) return;
      if (latestFirst) highest = cursor.key;
      else lowest = cursor.key;
    }
  } catch (error) {
    if (!(error instanceof DOMException || typeof indexedDB === 'undefined')) throw error;
  }
}

function heldIn({ by, from = [], to = [] }: Query): SavedGame[] {
  return [...unsaved.peek().values()].filter((saved) => {
    const key = keyOf(saved, by);
    return key[0] !== undefined && IDBKeyRange.bound(from, [...to, LAST]).includes(key);
  });
}

/** Reads a batch at a time, and no further than it is asked. Games that the browser would not store count as the latest. */
export async function* eachGame(query: Query): AsyncGenerator<SavedGame> {
  const { latestFirst, profile } = query;
  const isOwn = profile === null ? () => true : isOwnedBy(profile);
  const held = heldIn(query)
    .filter(isOwn)
    .sort((one, other) => one.updated - other.updated);
  const heldIds = unsaved.peek();
  if (latestFirst) yield* held.toReversed();
  for await (const entry of storedEntries(query))
    if (!heldIds.has(entry.id) && isSavedGame(entry) && isOwn(entry)) yield entry;
  if (!latestFirst) yield* held;
}

export async function findGames(
  query: Query,
  isWanted: (saved: SavedGame) => unknown = () => true,
  most = Infinity,
): Promise<SavedGame[]> {
  const found: SavedGame[] = [];
  for await (const saved of eachGame(query)) if (isWanted(saved) && found.push(saved) >= most) break;
  return found;
}

/** An entry that cannot be read. It is kept, since a later version may read it. */
export interface Damaged {
  readonly id: IDBValidKey;
}

/** No index knows them, so this goes through every entry. */
export async function findDamaged(cancelled?: AbortSignal): Promise<Damaged[]> {
  const damaged: Damaged[] = [];
  for await (const entry of storedEntries({})) {
    if (cancelled?.aborted) break;
    if (!isSavedGame(entry) && !unsaved.peek().has(entry.id)) damaged.push(entry);
  }
  return damaged;
}

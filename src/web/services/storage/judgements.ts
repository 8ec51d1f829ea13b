// The coach's work on the games last reviewed. It is large and can be done again, so it is no part of a saved game or an export.
import type { IDBPDatabase } from 'idb';
import type { Judgement } from '../../../core/coach/coach.ts';
import { fingerprint } from './keep-match.ts';
import { openDatabase } from './open-database.ts';
import { releaseStamp } from './release-stamp.ts';
import type { SavedGame } from './saved-game.ts';

const JUDGEMENTS = 'judgements';
export const GAMES_KEPT = 100;

export interface JudgedGame {
  /** By move; undefined for one that is not graded. */
  readonly judgements: readonly (Judgement | undefined)[];
  /** The evaluation of an even game. */
  readonly even: number;
  /** The careful pass is done too. */
  readonly refined: boolean;
}

/** If storage is full or blocked, the coach simply thinks again. */
async function withDatabase<Answer>(
  use: (database: IDBPDatabase) => Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    const database = await openDatabase('gridhall.judgements', 1, {
      upgrade: (created) =>
        void created.createObjectStore(JUDGEMENTS, { keyPath: 'id' }).createIndex('when', 'when'),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** Another release may have other reasons, or no words for these. */
function stampOf({ record }: SavedGame): string {
  return `${fingerprint(record)} ${releaseStamp()}`;
}

export async function fetchJudgements(saved: SavedGame): Promise<JudgedGame | undefined> {
  const stored = await withDatabase((database) => database.get(JUDGEMENTS, saved.id));
  return stored?.stamp === stampOf(saved) ? stored.judged : undefined;
}

export async function storeJudgements(saved: SavedGame, judged: JudgedGame): Promise<void> {
  await withDatabase(async (database) => {
    await database.put(JUDGEMENTS, { id: saved.id, stamp: stampOf(saved), when: Date.now(), judged });
    const oldestFirst = await database.getAllKeysFromIndex(JUDGEMENTS, 'when');
    for (const id of oldestFirst.slice(0, -GAMES_KEPT)) await database.delete(JUDGEMENTS, id);
  });
}

export async function deleteJudgements(id: IDBValidKey): Promise<void> {
  await withDatabase((database) => database.delete(JUDGEMENTS, id));
}

import type { IDBPDatabase } from 'idb';
import { MAX_TREE_MOVES, mergeMoves } from '../../../core/match/variations.ts';
import { openDatabase } from './open-database.ts';
import { currentProfile, listProfiles, ownersAmong } from './profiles.ts';
import { isSavedAnalysis, type SavedAnalysis } from './saved-analysis.ts';

const ANALYSES = 'analyses';

/** Those that the browser would not store. They last until the page closes. */
const unsaved = new Map<string, SavedAnalysis>();

/** It is apart from the games' database, whose version stays one that every release can open. */
async function withDatabase<Answer>(use: (database: IDBPDatabase) => Promise<Answer>): Promise<Answer> {
  const database = await openDatabase('gridhall.analyses', 1, {
    upgrade: (created) => void created.createObjectStore(ANALYSES, { keyPath: 'id' }),
  });
  return use(database).finally(() => database.close());
}

export interface Stored {
  readonly analysis: SavedAnalysis;
  /** What was there before. */
  readonly before?: SavedAnalysis | undefined;
  /** False if storage is full or blocked, or holds something under this id that must not be replaced. */
  readonly lasts: boolean;
}

/** Where there is no room for both, `own` stays whole. */
function withMovesOf(own: SavedAnalysis, other: SavedAnalysis): SavedAnalysis {
  return { ...own, moves: mergeMoves(own.moves, other.moves).slice(0, MAX_TREE_MOVES) };
}

async function store(
  id: string,
  update: (before: SavedAnalysis | undefined) => SavedAnalysis,
): Promise<Stored> {
  try {
    return await withDatabase(async (database) => {
      const { store, done } = database.transaction(ANALYSES, 'readwrite');
      const write = async (): Promise<Stored> => {
        const found: unknown = await store.get(id);
        if (found !== undefined && !isSavedAnalysis(found)) throw new Error('A later version may read it');
        const before = unsaved.get(id) ?? found;
        const analysis = update(before);
        const written = store.put(analysis);
        store.transaction.commit();
        await written;
        return { analysis, before, lasts: true };
      };
      const [stored] = await Promise.all([write(), done]);
      unsaved.delete(id);
      return stored;
    });
  } catch {
    const analysis = update(unsaved.get(id));
    unsaved.set(id, analysis);
    return { analysis, lasts: false };
  }
}

/** Replaces the copy that was `updated` at `seen`. If another tab has changed it since, its moves are kept too. */
export function storeAnalysis(edited: SavedAnalysis, seen: number | undefined): Promise<Stored> {
  return store(edited.id, (before) => {
    if (!before || before.updated === seen) return edited;
    // The other tab must see a change, even within the same millisecond.
    return { ...withMovesOf(edited, before), updated: Math.max(edited.updated, before.updated + 1) };
  });
}

/** Adds one from elsewhere, or its moves to the one that is here. */
export function keepAnalysis(arriving: SavedAnalysis): Promise<Stored> {
  return store(arriving.id, (before) => {
    const merged = before ? withMovesOf(before, arriving) : arriving;
    return before && merged.moves.length > before.moves.length ? { ...merged, updated: Date.now() } : merged;
  });
}

export function isUnsaved(id: string): boolean {
  return unsaved.has(id);
}

/** What is stored under an id, which may be damaged. */
export async function fetchAnalysis(id: string): Promise<unknown> {
  return unsaved.get(id) ?? withDatabase((database) => database.get(ANALYSES, id)).catch(() => undefined);
}

/** Of all profiles, with any that cannot be read. */
export async function listEveryAnalysis(): Promise<unknown[]> {
  const stored: { id: string }[] = await withDatabase((database) => database.getAll(ANALYSES)).catch(
    () => [],
  );
  return [...unsaved.values(), ...stored.filter(({ id }) => !unsaved.has(id))];
}

/** Latest first. */
export async function listAnalyses(profile: string = currentProfile().id): Promise<SavedAnalysis[]> {
  const profiles = listProfiles();
  return (await listEveryAnalysis())
    .filter(isSavedAnalysis)
    .filter((saved) => ownersAmong(profiles, [saved.profile])[0]?.id === profile)
    .sort((one, other) => other.updated - one.updated);
}

export async function deleteAnalysis(id: string): Promise<void> {
  unsaved.delete(id);
  await withDatabase((database) => database.delete(ANALYSES, id)).catch(() => undefined);
}

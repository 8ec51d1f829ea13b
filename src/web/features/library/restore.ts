import * as v from 'valibot';
import { openRecord } from '../../../catalogue/versions.ts';
import { ok, type Result, refuse } from '../../../core/rules/result.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { explain } from '../../../core/wording/game-text.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import type { AppContext } from '../../services/app-context.ts';
import { nextTask } from '../../services/slices.ts';
import { keepAnalysis } from '../../services/storage/analyses.ts';
import { factsOf } from '../../services/storage/facts.ts';
import { restoring } from '../../services/storage/file-import.ts';
import { findGames, having } from '../../services/storage/find-games.ts';
import { isEarlierState, ownedBy, withMatch } from '../../services/storage/from-match.ts';
import { gamesKept, keptId } from '../../services/storage/keep-match.ts';
import { fetchGame, storeGames, unsaved } from '../../services/storage/library.ts';
import { MOST_PROFILES, type ProfileRefusal, profileHere } from '../../services/storage/profile-changes.ts';
import {
  currentProfile,
  FIRST_PROFILE,
  listProfiles,
  ownersAmong,
  type Profile,
  profilesSchema,
} from '../../services/storage/profiles.ts';
import { addPuzzleAttempts, attemptsSchema } from '../../services/storage/puzzle-attempts.ts';
import { isSavedAnalysis, ownAnalysis } from '../../services/storage/saved-analysis.ts';
import { isOthers, isSavedGame, type SavedGame } from '../../services/storage/saved-game.ts';
import { BACKUP_FORMAT } from './backup.ts';

const REMOVED = 'removed';
/** Games are stored this many to a transaction. */
const BATCH = 100;
/** About the longest text that a browser can hold, and so the largest export that it can write. */
export const MAX_BACKUP_BYTES = 530_000_000;

const backupSchema = v.object({
  games: v.array(v.unknown()),
  profiles: v.optional(profilesSchema),
  puzzles: v.optional(v.array(v.object({ profile: v.string(), attempts: attemptsSchema }))),
  analyses: v.optional(v.array(v.unknown())),
});

export function isBackup(head: string): boolean {
  return /"gridhallExport"\s*:/.test(head);
}

export interface Restored {
  added: number;
  updated: number;
  known: number;
  /** Those that were added or gained moves, from an export that has any. */
  analyses?: number;
  readonly problems: string[];
}

export function restoredInWords({ analyses, ...games }: Restored, words: LibraryMessages): string {
  return sentences([words.restored(games), analyses && words.analysesRestored({ analyses })]);
}

function check(
  data: unknown,
  { catalogue, kit }: AppContext,
  words: LibraryMessages,
): Result<SavedGame, string> {
  if (!isSavedGame(data)) return refuse(words.damagedEntry);
  const opened = openRecord(catalogue, data.record);
  if (!opened.ok)
    return refuse(opened.refusal.code === 'bad-entry' ? words.damagedEntry : explain(opened.refusal, kit));
  const { match } = opened.value;
  if (match.seats !== data.seating.length) return refuse(words.damagedEntry);
  return ok({ ...withMatch(data, match, data.record), updated: data.updated });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether they are one game at two moments. A daily board has one seed for everybody, but each playing has its own date. */
function isSameGame(one: SavedGame, other: SavedGame): boolean {
  const dealOf = ({ record: { game, options, date, players } }: SavedGame): unknown => [
    game,
    options,
    date,
    players,
  ];
  return sameData(dealOf(one), dealOf(other)) && (isEarlierState(one, other) || isEarlierState(other, one));
}

/** All that either copy knows: the later moves, who played them, the board's facts, the review and its training. */
function merged(own: SavedGame, arriving: SavedGame): SavedGame {
  const takesSeat = isOthers(own) && !isOthers(arriving);
  const gain = arriving.record.log.length - own.record.log.length;
  const later = gain > 0 || (gain === 0 && takesSeat) ? arriving : own;
  const { seating } = takesSeat ? arriving : own;
  const accuracy = later.accuracy ?? (gain === 0 ? (own.accuracy ?? arriving.accuracy) : undefined);
  const review = later.review ?? (gain === 0 ? (own.review ?? arriving.review) : undefined);
  const attempts = [
    ...new Map(
      [...(own.attempts ?? []), ...(arriving.attempts ?? [])].map((tried) => [
        `${tried.index} ${tried.when}`,
        tried,
      ]),
    ).values(),
  ].sort((one, other) => one.when - other.when);
  const { profiles: _, ...moves } = later;
  return {
    ...factsOf(arriving),
    ...moves,
    ...factsOf(own),
    ...(own.profiles && { profiles: own.profiles }),
    id: own.id,
    seating,
    ...(accuracy && { accuracy }),
    ...(review && { review }),
    ...(attempts.length > 0 && { attempts }),
    ...(own.retry && { retry: true }),
  };
}

/** Who on this device has played any of these games. */
async function holderOf(games: readonly SavedGame[]): Promise<Profile | undefined> {
  for (const { id } of games) {
    const own = await fetchGame(id);
    if (isSavedGame(own) && !isOthers(own)) return ownersAmong(listProfiles(), own.profiles)[0];
  }
  return undefined;
}

/** By their ids in the export, who its profiles are here. Games of anyone else are the current profile's. */
async function arrivingProfiles(
  profiles: readonly Profile[],
  arriving: readonly SavedGame[],
  app: AppContext,
): Promise<Result<Map<string, string>, ProfileRefusal>> {
  const ids = new Map<string, string>();
  for (const profile of profiles) {
    const holder = await holderOf(
      arriving.filter(({ profiles = [FIRST_PROFILE] }) => profiles.join() === profile.id),
    );
    const here = profileHere(profile, holder, app.kit.player({ number: 1 }));
    if (!here.ok) return here;
    ids.set(profile.id, here.value.id);
  }
  return ok(ids);
}

function withOwners(
  { profiles = [FIRST_PROFILE], ...game }: SavedGame,
  ids: ReadonlyMap<string, string>,
): SavedGame {
  const known = profiles.some((id) => ids.has(id));
  // The seat of a profile that was removed keeps its place.
  const owners = known ? profiles.map((id) => ids.get(id) ?? REMOVED) : [currentProfile().id];
  return { ...game, ...ownedBy(owners) };
}

/** A game that was played is here once, whoever imports it. Each profile has its own copy of a stranger's. */
function mayMerge(own: SavedGame, arriving: SavedGame): boolean {
  return sameData(own.profiles, arriving.profiles) || !(isOthers(own) || isOthers(arriving));
}

type Change = 'added' | 'updated' | 'known';

async function restoreGames(
  checked: readonly Result<SavedGame, string>[],
  app: AppContext,
): Promise<Result<Change, string>[]> {
  const arriving = checked.flatMap((game) => (game.ok ? game.value : []));
  const seeds = new Set(arriving.map(({ record }) => record.seed));
  const [withSeeds, withIds] = await Promise.all([
    Promise.all([...seeds].map((seed) => findGames({ ...having('seed', seed), profile: null }))),
    Promise.all(arriving.map(({ id }) => fetchGame(id))),
  ]);
  const here = new Map(withSeeds.flat().map((own) => [own.id, own]));
  const taken = new Set(arriving.filter((_, index) => withIds[index] !== undefined).map(({ id }) => id));
  const changed = new Map<string, SavedGame>();

  function place(game: SavedGame): { id: string; change: Change } {
    const copies = [...here.values()].filter(
      (own) => own.record.seed === game.record.seed && isSameGame(own, game) && mayMerge(own, game),
    );
    const own = copies.find((copy) => isEarlierState(game, copy)) ?? copies[0];
    // A game that went on differently on the other device is kept beside the one here.
    const id = taken.has(game.id) ? keptId(game.record, game.profiles?.[0]) : game.id;
    const added = own ? merged(own, game) : { ...game, id };
    if (sameData(added, own)) return { id: added.id, change: 'known' };
    taken.add(added.id);
    here.set(added.id, added);
    changed.set(added.id, added);
    return { id: added.id, change: own ? 'updated' : 'added' };
  }

  const placed = checked.map((game) => (game.ok ? ok(place(game.value)) : game));
  await storeGames(
    [...changed.values()],
    (stored, game) => isSavedGame(stored) && isEarlierState(stored, game),
  );
  return placed.map((game) => {
    if (!game.ok) return game;
    const { id, change } = game.value;
    return change !== 'known' && unsaved.peek().has(id) ? refuse(app.faults.notSaving) : ok(change);
  });
}

/** Whether the device gained by it. Undefined if it is damaged, or cannot be stored. */
async function restoreAnalysis(
  data: unknown,
  owners: ReadonlyMap<string, string>,
  { catalogue }: AppContext,
): Promise<boolean | undefined> {
  if (!isSavedAnalysis(data) || !openRecord(catalogue, data.record).ok) return undefined;
  const arriving = { ...ownAnalysis(data, owners.get(data.profile)), updated: data.updated };
  const { analysis, before, lasts } = await keepAnalysis(arriving);
  return lasts ? !sameData(analysis, before) : undefined;
}

/** Adds what this device lacks. No move is ever dropped, and doing it twice changes nothing. */
export async function restoreBackup(
  text: string,
  app: AppContext,
  words: LibraryMessages,
): Promise<Result<Restored, string>> {
  const backup = parse(text);
  if (!v.is(v.object({ gridhallExport: v.number() }), backup)) return refuse(words.damagedExport);
  if (backup.gridhallExport > BACKUP_FORMAT) return refuse(words.newerExport);
  if (!v.is(backupSchema, backup)) return refuse(words.damagedExport);
  const owners = await arrivingProfiles(backup.profiles ?? [], backup.games.filter(isSavedGame), app);
  if (!owners.ok)
    return refuse(
      owners.refusal === 'too-many' ? words.tooManyPlayers({ most: MOST_PROFILES }) : words.playersNotStored,
    );

  const restored: Restored = { added: 0, updated: 0, known: 0, problems: [] };
  for (const { profile, attempts } of backup.puzzles ?? [])
    if (!addPuzzleAttempts(attempts, owners.value.get(profile)))
      restored.problems.push(words.puzzlesNotStored);
  try {
    for (let done = 0; done < backup.games.length; done += BATCH) {
      restoring.value = { done, games: backup.games.length };
      const checked: Result<SavedGame, string>[] = [];
      for (const data of backup.games.slice(done, done + BATCH)) {
        const game = check(data, app, words);
        checked.push(game.ok ? ok(withOwners(game.value, owners.value)) : game);
        await nextTask();
      }
      for (const [index, result] of (await restoreGames(checked, app)).entries()) {
        if (result.ok) restored[result.value]++;
        else restored.problems.push(app.kit.inGame({ number: done + index + 1, sentence: result.refusal }));
      }
    }
  } finally {
    restoring.value = undefined;
    // The screen that began the import may have been left, and another opened.
    gamesKept.value++;
  }
  for (const [index, data] of (backup.analyses ?? []).entries()) {
    const gained = await restoreAnalysis(data, owners.value, app);
    if (gained === undefined) restored.problems.push(words.analysisNotRestored({ number: index + 1 }));
    else restored.analyses = (restored.analyses ?? 0) + Number(gained);
  }
  return ok(restored);
}

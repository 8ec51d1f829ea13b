import * as v from 'valibot';
import { openRecord } from '../../../catalogue/versions.ts';
import { ok, type Result, refuse } from '../../../core/rules/result.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { explain } from '../../../core/wording/game-text.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import type { AppContext } from '../../services/app-context.ts';
import { factsOf } from '../../services/storage/facts.ts';
import { isEarlierState, keptId, ownedBy, withMatch } from '../../services/storage/from-match.ts';
import { type Library, listEveryGame, storeGame, unsaved } from '../../services/storage/library.ts';
import { MOST_PROFILES, type ProfileRefusal, profileHere } from '../../services/storage/profile-changes.ts';
import {
  currentProfile,
  FIRST_PROFILE,
  listProfiles,
  ownersAmong,
  type Profile,
  profilesSchema,
} from '../../services/storage/profiles.ts';
import { isBlank, isOthers, isSavedGame, type SavedGame } from '../../services/storage/saved-game.ts';

const BACKUP_FORMAT = 1;
const REMOVED = 'removed';
/** About the longest text that a browser can hold, and so the largest export that it can write. */
export const MAX_BACKUP_BYTES = 530_000_000;

/** Everything on this device as one file. The record of one's play is worked out from the games, so it comes too. */
export function writeBackup({ games, damaged }: Library): string {
  const played = games.filter((saved) => !isBlank(saved));
  const profiles = listProfiles();
  const named = profiles[0].name ? { profiles } : {};
  return `${JSON.stringify({ gridhallExport: BACKUP_FORMAT, ...named, games: [...played, ...damaged] })}\n`;
}

export function isBackup(head: string): boolean {
  return /"gridhallExport"\s*:/.test(head);
}

export interface Restored {
  added: number;
  updated: number;
  known: number;
  readonly problems: string[];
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

/** All that either copy knows: the later moves, who played them, the board's facts and the accuracy. */
function merged(own: SavedGame, arriving: SavedGame): SavedGame {
  const takesSeat = isOthers(own) && !isOthers(arriving);
  const gain = arriving.record.log.length - own.record.log.length;
  const later = gain > 0 || (gain === 0 && takesSeat) ? arriving : own;
  const { seating } = takesSeat ? arriving : own;
  const accuracy = later.accuracy ?? (gain === 0 ? (own.accuracy ?? arriving.accuracy) : undefined);
  const { profiles: _, ...moves } = later;
  return {
    ...factsOf(arriving),
    ...moves,
    ...factsOf(own),
    ...(own.profiles && { profiles: own.profiles }),
    id: own.id,
    seating,
    ...(accuracy && { accuracy }),
    ...(own.retry && { retry: true }),
  };
}

/** By their ids in the export, who its profiles are here. Games of anyone else are the current profile's. */
function arrivingProfiles(
  profiles: readonly Profile[],
  arriving: readonly SavedGame[],
  own: readonly SavedGame[],
  app: AppContext,
): Result<Map<string, string>, ProfileRefusal> {
  const ids = new Map<string, string>();
  const played = new Map(own.filter((saved) => !isOthers(saved)).map((saved) => [saved.id, saved]));
  for (const profile of profiles) {
    const known = arriving.find(
      ({ id, profiles = [FIRST_PROFILE] }) => profiles.join() === profile.id && played.has(id),
    );
    const [holder] = known ? ownersAmong(listProfiles(), played.get(known.id)?.profiles) : [];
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

/** Adds what this device lacks. No move is ever dropped, and doing it twice changes nothing. */
export async function restoreBackup(
  text: string,
  app: AppContext,
  words: LibraryMessages,
): Promise<Result<Restored, string>> {
  const backup = parse(text);
  if (!v.is(v.object({ gridhallExport: v.number() }), backup)) return refuse(words.damagedExport);
  if (backup.gridhallExport > BACKUP_FORMAT) return refuse(words.newerExport);
  if (!v.is(v.object({ games: v.array(v.unknown()), profiles: v.optional(profilesSchema) }), backup))
    return refuse(words.damagedExport);
  const { games, damaged } = await listEveryGame();
  const owners = arrivingProfiles(backup.profiles ?? [], backup.games.filter(isSavedGame), games, app);
  if (!owners.ok)
    return refuse(
      owners.refusal === 'too-many' ? words.tooManyPlayers({ most: MOST_PROFILES }) : words.playersNotStored,
    );

  const taken = new Set([...games, ...damaged].map(({ id }) => id));
  const bySeed = new Map<string, Map<string, SavedGame>>();
  const note = (game: SavedGame): unknown =>
    bySeed.set(game.record.seed, (bySeed.get(game.record.seed) ?? new Map()).set(game.id, game));
  games.forEach(note);

  const restored: Restored = { added: 0, updated: 0, known: 0, problems: [] };
  for (const [index, data] of backup.games.entries()) {
    const checked = check(data, app, words);
    if (!checked.ok) {
      restored.problems.push(app.kit.inGame({ number: index + 1, sentence: checked.refusal }));
      continue;
    }
    const game = withOwners(checked.value, owners.value);
    const copies = [...(bySeed.get(game.record.seed)?.values() ?? [])].filter(
      (own) => isSameGame(own, game) && mayMerge(own, game),
    );
    const own = copies.find((copy) => isEarlierState(game, copy)) ?? copies[0];
    // A game that went on differently on the other device is kept beside the one here.
    const added = own
      ? merged(own, game)
      : taken.has(game.id)
        ? { ...game, id: keptId(game.record, game.profiles?.[0]) }
        : game;
    if (sameData(added, own)) {
      restored.known++;
      continue;
    }
    await storeGame(added, (stored) => isSavedGame(stored) && isEarlierState(stored, added));
    if (unsaved.peek().has(added.id)) {
      restored.problems.push(app.kit.inGame({ number: index + 1, sentence: app.faults.notSaving }));
      continue;
    }
    taken.add(added.id);
    note(added);
    restored[own ? 'updated' : 'added']++;
  }
  return ok(restored);
}

import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import type { Match } from '../../../core/match/match.ts';
import { type Labels, type MatchRecord, recordOf } from '../../../core/match/record.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { listGames, storeGame } from './library.ts';
import { currentProfile, FIRST_PROFILE, listProfiles } from './profiles.ts';
import { isOthers, type Occupant, type SavedGame, type Terms } from './saved-game.ts';

const ID_LENGTH = 16;

/** Changes whenever a match from elsewhere is kept, for a list that is on screen. */
export const gamesKept = signal(0);

/** The saved game as it stands after its match has moved on. */
export function withMatch(
  saved: Pick<SavedGame, 'id' | 'seating'> & Terms,
  match: Match,
  labels: Labels,
): SavedGame {
  const { outcome, toMove, played, depth, assisted } = match;
  const view = match.view(match.seats === 1 ? 0 : 'spectator');
  const scores = match.game.scores(view);
  return {
    ...saved,
    version: 1,
    record: recordOf(match, labels),
    updated: Date.now(),
    summary: {
      outcome,
      scores: [...scores],
      ...(match.game.par && { par: match.game.par(view) }),
      toMove: [...toMove],
      played: [...played],
      moves: depth,
      assisted,
    },
  };
}

/** The first profile's games stay as they were before there were others. */
export function ownedBy(profiles: readonly string[]): Pick<SavedGame, 'profiles'> {
  return profiles.join() === FIRST_PROFILE ? {} : { profiles: [...profiles] };
}

export function newSavedGame(match: Match, seating: readonly Occupant[], terms?: Terms): SavedGame {
  const id = freshSeed().slice(0, ID_LENGTH);
  const known = listProfiles();
  const names = terms?.profiles?.map((owner) => known.find((profile) => profile.id === owner)?.name ?? '');
  return withMatch({ id, seating: [...seating], ...ownedBy([currentProfile().id]), ...terms }, match, {
    date: new Date().toISOString(),
    players: names,
  });
}

export function isPrefix(earlier: readonly unknown[], later: readonly unknown[]): boolean {
  return earlier.length <= later.length && earlier.every((entry, index) => sameData(entry, later[index]));
}

/** Logs only grow, so a game is an earlier state of another exactly when its log is a prefix. */
export function isEarlierState({ record: earlier }: SavedGame, { record: later }: SavedGame): boolean {
  return Array.isArray(earlier.log) && Array.isArray(later.log) && isPrefix(earlier.log, later.log);
}

/** The same for two records exactly when they hold the same play by the same players. */
export function fingerprint({ game, options, seed, log, players }: MatchRecord): string {
  const entries = Array.isArray(log) ? log.map((entry) => Object.entries(entry).sort()) : [];
  const content = JSON.stringify([game, Object.entries(options ?? {}).sort(), seed, entries, players]);
  return bytesToHex(sha256(utf8ToBytes(content))).slice(0, ID_LENGTH);
}

/** The id for a game from elsewhere, of which each profile may hold a copy. */
export function keptId(record: MatchRecord, profile: string = FIRST_PROFILE): string {
  return profile === FIRST_PROFILE ? fingerprint(record) : `${fingerprint(record)}-${profile}`;
}

/** Keeps a match that was played elsewhere, unless it is here already, and gives its id. */
export async function keepMatch(
  match: Match,
  labels: Labels,
  seating?: readonly Occupant[],
  profile: string = currentProfile().id,
): Promise<string> {
  const record = recordOf(match, labels);
  const id = fingerprint(record);
  const { games } = await listGames(profile);
  const known = games.find((saved) => saved.record.seed === record.seed && fingerprint(saved.record) === id);
  // A game first met through its share link may turn out to be the player's own.
  if (known && (!seating || !isOthers(known))) return known.id;
  const occupants = seating ?? match.played.map((): Occupant => ({ kind: 'other' }));
  const kept = withMatch(
    { id: keptId(record, profile), ...ownedBy([profile]), ...known, seating: [...occupants] },
    match,
    labels,
  );
  await storeGame(kept, () => Boolean(known));
  gamesKept.value++;
  return kept.id;
}

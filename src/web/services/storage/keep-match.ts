import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import type { Match } from '../../../core/match/match.ts';
import { type Labels, type MatchRecord, recordOf } from '../../../core/match/record.ts';
import { findGames, having } from './find-games.ts';
import { ID_LENGTH, ownedBy, withMatch } from './from-match.ts';
import { storeGame } from './library.ts';
import { currentProfile, FIRST_PROFILE } from './profiles.ts';
import { isOthers, type Occupant } from './saved-game.ts';

/** Changes whenever a match from elsewhere is kept, for a list that is on screen. */
export const gamesKept = signal(0);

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
  const [known] = await findGames(
    { ...having('seed', record.seed), profile },
    (saved) => saved.record.log?.length === record.log.length && fingerprint(saved.record) === id,
    1,
  );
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

import type { Match } from '../../../core/match/match.ts';
import { type Labels, recordOf } from '../../../core/match/record.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { currentProfile, FIRST_PROFILE, listProfiles } from './profiles.ts';
import type { Occupant, SavedGame, Terms } from './saved-game.ts';

export const ID_LENGTH = 16;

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

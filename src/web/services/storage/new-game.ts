import type { GameEntry } from '../../../catalogue/entry.ts';
import { Match } from '../../../core/match/match.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { links } from '../links.ts';
import { newSavedGame } from './from-match.ts';
import { deleteGame, listGames, storeGame } from './library.ts';
import { currentProfile, otherProfiles } from './profiles.ts';
import { Ratings } from './ratings.ts';
import type { Occupant, Terms } from './saved-game.ts';
import { isUntouched } from './saved-game.ts';
import type { Setup } from './setup.ts';
import { seatingOf } from './setup.ts';

/** A game that was dealt and never begun is cleared away once it is this old. */
const UNTOUCHED_KEPT_MS = 24 * 60 * 60 * 1000;

async function clearUntouched(): Promise<void> {
  for (const saved of (await listGames()).games) {
    const stale = saved.updated < Date.now() - UNTOUCHED_KEPT_MS;
    if (stale && isUntouched(saved) && saved.seating.some(({ kind }) => kind !== 'other'))
      await deleteGame(saved.id);
  }
}

/** Saves a new match and gives the link that plays it. */
export async function saveNew(match: Match, seating: readonly Occupant[], terms?: Terms): Promise<string> {
  const saved = newSavedGame(match, seating, terms);
  await storeGame(saved);
  void clearUntouched();
  return links.play(saved.id);
}

/** As `saveNew` on a fresh deal, which is marked as rated where it is. */
export async function dealNew(
  entry: GameEntry,
  options: object,
  seating: readonly Occupant[],
  terms: Terms,
): Promise<string> {
  const match = Match.start(entry.game, options, freshSeed());
  const ratings = match.seats > 1 ? await Ratings.load(entry) : undefined;
  const isRated = ratings?.opponentIn(newSavedGame(match, seating)) !== undefined;
  const [first] = ratings && isRated ? ratings.of((await listGames()).games).history : [];
  return saveNew(match, seating, { ...terms, ...(first && { firstRating: first.rating }) });
}

/** The level that was chosen, or else the one that suits the player's rating. */
export async function opponentLevel(
  entry: GameEntry,
  { levels, fixedLevel, options }: Setup,
): Promise<string | undefined> {
  const ratings = fixedLevel ? undefined : await Ratings.load(entry);
  return ratings ? ratings.of((await listGames()).games).pairing(options).level : levels[0];
}

export async function startSetup(entry: GameEntry, setup: Setup): Promise<string> {
  const { options, opponent, seat, clock } = setup;
  const played = entry.game.seats(options) > 1 && opponent !== 'watch';
  const level = played && opponent !== 'friend' && (await opponentLevel(entry, setup));
  const friend = played && opponent === 'friend' && otherProfiles().find(({ id }) => id === setup.friend);
  return dealNew(entry, options, seatingOf(entry, level ? { ...setup, levels: [level] } : setup), {
    ...(played && clock && { clock }),
    ...(friend && { profiles: [friend.id].toSpliced(seat, 0, currentProfile().id) }),
  });
}

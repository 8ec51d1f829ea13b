import { freshSeed } from '../../../core/match/seed.ts';
import { ok, type Result, refuse } from '../../../core/rules/result.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { printable } from '../../../core/wording/printable.ts';
import { MAX_NAME_LENGTH } from '../../../online/protocol.ts';
import { remember } from '../../../ui/setting.ts';
import { deleteGame, listEveryGame } from './library.ts';
import { currentProfile, FIRST_PROFILE, listProfiles, ownersAmong, type Profile } from './profiles.ts';
import type { SavedGame } from './saved-game.ts';

export const MOST_PROFILES = 100;
const ID_LENGTH = 10;

export type ProfileRefusal = 'no-name' | 'name-taken' | 'too-many' | 'not-stored';

export function plainName(typed: string): string {
  return [...printable(typed.normalize()).trim().replace(/\s+/g, ' ')].slice(0, MAX_NAME_LENGTH).join('');
}

function namesake(name: string): Profile | undefined {
  return listProfiles().find((profile) => profile.name.toLowerCase() === plainName(name).toLowerCase());
}

/** Renames the profile `id`, or adds one. Beside others, a first profile with no name is given `unnamed`. */
export function nameProfile(
  typed: string,
  unnamed: string,
  id: string = freshSeed().slice(0, ID_LENGTH),
): Result<Profile, ProfileRefusal> {
  const profile = { id, name: plainName(typed) };
  if (!profile.name) return refuse('no-name');
  const profiles = listProfiles().map((old) =>
    old.id === id ? profile : { ...old, name: old.name || unnamed },
  );
  if (!profiles.includes(profile)) profiles.push(profile);
  if (profiles.filter(({ name }) => name.toLowerCase() === profile.name.toLowerCase()).length > 1)
    return refuse('name-taken');
  if (profiles.length > MOST_PROFILES) return refuse('too-many');
  remember('profiles', JSON.stringify(profiles));
  return sameData(listProfiles(), profiles) ? ok(profile) : refuse('not-stored');
}

/** The games that would go with a profile. One that it played against another stays with the other. */
export async function gamesOnlyOf({ id }: Profile): Promise<SavedGame[]> {
  const profiles = listProfiles();
  const { games } = await listEveryGame();
  return games.filter((saved) => ownersAmong(profiles, saved.profiles).every((owner) => owner.id === id));
}

export async function removeProfile(profile: Profile): Promise<void> {
  for (const { id } of await gamesOnlyOf(profile)) await deleteGame(id);
  remember('profiles', JSON.stringify(listProfiles().filter(({ id }) => id !== profile.id)));
}

/**
 * Who an exported profile is on this device: the same one, the one of that name, the `holder` of their games, or else a new one.
 * Every device has a first profile, so that id says nothing unless the one here has no name yet.
 */
export function profileHere(
  { id, name }: Profile,
  holder: Profile | undefined,
  unnamed: string,
): Result<Profile, ProfileRefusal> {
  if (!plainName(name)) return ok(currentProfile());
  const profiles = listProfiles();
  const known =
    profiles.find((own) => own.id === id && id !== FIRST_PROFILE) ??
    namesake(name) ??
    (holder?.name ? holder : undefined);
  if (known) return ok(known);
  const isFree = id !== FIRST_PROFILE || profiles[0].name === '';
  return nameProfile(name, unnamed, isFree ? id : undefined);
}

import * as v from 'valibot';
import { recall, remember } from '../../../ui/setting.ts';

/** All that was stored before a device had named players is this one's. */
export const FIRST_PROFILE = 'first';

export const profileIdSchema: v.GenericSchema<string> = v.pipe(v.string(), v.regex(/^\w{1,16}$/));
export const profilesSchema = v.array(v.object({ id: profileIdSchema, name: v.string() }));

/** One of the people who use this device. The name is empty while there is only one, who has given none. */
export type Profile = v.InferOutput<typeof profilesSchema>[number];

export function listProfiles(): [Profile, ...Profile[]] {
  try {
    const [first, ...others] = v.parse(profilesSchema, JSON.parse(recall('profiles') ?? ''));
    if (first) return [first, ...others];
  } catch {
    // Nobody has been named yet.
  }
  return [{ id: FIRST_PROFILE, name: '' }];
}

/** A tab keeps its player, whoever is chosen in another. */
let chosen = recall('profile');

export function currentProfile(): Profile {
  const profiles = listProfiles();
  return profiles.find(({ id }) => id === chosen) ?? profiles[0];
}

export function otherProfiles(): Profile[] {
  const current = currentProfile();
  return listProfiles().filter(({ id }) => id !== current.id);
}

export function chooseProfile(id: string): void {
  chosen = id;
  remember('profile', id);
}

/** Those of `ids` who are still here. What is left with nobody falls to the first, so that no game goes out of sight. */
export function ownersAmong(
  profiles: ReturnType<typeof listProfiles>,
  ids: readonly string[] = [FIRST_PROFILE],
): Profile[] {
  const owners = profiles.filter(({ id }) => ids.includes(id));
  return owners.length > 0 ? owners : [profiles[0]];
}

function ownSetting(name: string): string {
  const { id } = currentProfile();
  return id === FIRST_PROFILE ? name : `${id}.${name}`;
}

/** As `recall`, for what each profile has for itself. */
export function recallOwn(name: string): string | undefined {
  return recall(ownSetting(name));
}

export function rememberOwn(name: string, value: string): void {
  remember(ownSetting(name), value);
}

/** The name last given to an opponent or in a challenge. */
export function publicName(): string {
  return recallOwn('online.name') ?? currentProfile().name;
}

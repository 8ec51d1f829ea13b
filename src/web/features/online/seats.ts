import * as v from 'valibot';
import { ONLINE_MARK } from '../../../online/protocol.ts';
import { recall, remember } from '../../../ui/setting.ts';
import { currentProfile, FIRST_PROFILE, listProfiles, ownersAmong } from '../../services/storage/profiles.ts';

const SETTING = 'online.seats';
const MOST_SETTLED = 50;
/** How long after a match's end an offer of a rematch is looked out for. */
const REMATCH_MS = 3_600_000;

const heldSchema = v.object({
  id: v.string(),
  token: v.string(),
  /** Who took the seat. */
  profile: v.optional(v.string()),
  /** The match is over and its record is kept. */
  settled: v.boolean(),
  /** The time until which a settled match is still asked about. */
  until: v.optional(v.number()),
});

export type HeldSeat = v.InferOutput<typeof heldSchema>;

export function isOnlineOffered(): boolean {
  return document.querySelector(`meta[name=${ONLINE_MARK}]`) !== null;
}

/** The seats that this device holds, latest first. */
function heldSeats(): HeldSeat[] {
  try {
    const stored: unknown[] = JSON.parse(recall(SETTING) ?? '[]');
    return stored.filter((seat) => v.is(heldSchema, seat));
  } catch {
    return [];
  }
}

/** Those of which there may be news. */
export function openSeats(): HeldSeat[] {
  return heldSeats().filter(({ settled, until = 0 }) => !settled || until > Date.now());
}

export function heldToken(id: string): string | undefined {
  return heldSeats().find((seat) => seat.id === id)?.token;
}

export function seatOwner(id: string): string {
  const held = heldSeats().find((seat) => seat.id === id);
  return held
    ? (ownersAmong(listProfiles(), [held.profile ?? FIRST_PROFILE])[0]?.id ?? FIRST_PROFILE)
    : currentProfile().id;
}

/** A device holds one seat of a match, and never gives it up for the other. */
function keep(seat: HeldSeat, profile: string = seatOwner(seat.id)): void {
  if ((heldToken(seat.id) ?? seat.token) !== seat.token) return;
  const seats = [{ ...seat, profile }, ...heldSeats().filter(({ id }) => id !== seat.id)];
  const stale = seats.filter(({ settled }) => settled).slice(MOST_SETTLED);
  remember(SETTING, JSON.stringify(seats.filter((held) => !stale.includes(held))));
}

/** False if the browser would not store it, or holds the other seat. */
export function holdSeat(id: string, token: string, profile?: string): boolean {
  if (!heldToken(id)) keep({ id, token, settled: false }, profile);
  return heldToken(id) === token;
}

export function settleSeat(id: string, token: string, rematchMayCome = false): void {
  keep({ id, token, settled: true, ...(rematchMayCome && { until: Date.now() + REMATCH_MS }) });
}

import { remember } from '../../../ui/setting.ts';
import { currentProfile, FIRST_PROFILE, listProfiles, ownersAmong } from '../../services/storage/profiles.ts';
import { type HeldSeat, heldSeats, SEATS_SETTING } from './seats.ts';

const MOST_SETTLED = 50;
/** How long after a match's end an offer of a rematch is looked out for. */
const REMATCH_MS = 3_600_000;

export function heldToken(id: string): string | undefined {
  return heldSeats().find((seat) => seat.id === id)?.token;
}

/** The profile that took a seat, or that would take it now. */
export function seatOwner(id: string): string {
  const held = heldSeats().find((seat) => seat.id === id);
  return (
    (held ? ownersAmong(listProfiles(), [held.profile ?? FIRST_PROFILE])[0] : undefined)?.id ??
    currentProfile().id
  );
}

/** A device holds one seat of a match, and never gives it up for the other. */
function keep(seat: HeldSeat, profile: string = seatOwner(seat.id)): void {
  if ((heldToken(seat.id) ?? seat.token) !== seat.token) return;
  const seats = [{ ...seat, profile }, ...heldSeats().filter(({ id }) => id !== seat.id)];
  const stale = seats.filter(({ settled }) => settled).slice(MOST_SETTLED);
  remember(SEATS_SETTING, JSON.stringify(seats.filter((held) => !stale.includes(held))));
}

/** False if the browser would not store it, or holds the other seat. */
export function holdSeat(id: string, token: string, profile?: string): boolean {
  if (!heldToken(id)) keep({ id, token, settled: false }, profile);
  return heldToken(id) === token;
}

export function settleSeat(id: string, token: string, rematchMayCome = false): void {
  keep({ id, token, settled: true, ...(rematchMayCome && { until: Date.now() + REMATCH_MS }) });
}

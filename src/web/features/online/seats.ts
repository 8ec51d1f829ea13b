import * as v from 'valibot';
import { ONLINE_MARK } from '../../../online/mark.ts';
import { recall } from '../../../ui/setting.ts';

export const SEATS_SETTING = 'online.seats';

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
export function heldSeats(): HeldSeat[] {
  try {
    const stored: unknown[] = JSON.parse(recall(SEATS_SETTING) ?? '[]');
    return stored.filter((seat) => v.is(heldSchema, seat));
  } catch {
    return [];
  }
}

/** Those of which there may be news. */
export function openSeats(): HeldSeat[] {
  return heldSeats().filter(({ settled, until = 0 }) => !settled || until > Date.now());
}

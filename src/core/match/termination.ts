import type { Seat } from '../rules/game.ts';
import type { Action } from './log.ts';
import type { Outcome } from './match.ts';

/** The ways in which a seat or a clock ends a match early. Logs and outcomes give several of them one name. */
const entryKinds = {
  resigned: 'resign',
  /** A seat's own clock ran out. */
  'flag-fell': 'timeout',
  /** The game's `timeLimit` came. Where its rules have `timeUp`, they then score it as played out. */
  'time-up': 'timeout',
  /** Both clocks ran out in the same instant. */
  'both-flags-fell': 'abandon',
  /** The invitation was withdrawn before anybody joined. */
  withdrawn: 'abandon',
  /** A player left for good, or a club called its match off. */
  deserted: 'abandon',
  /** A player left on their move, and the one who stayed claimed the win. */
  claimed: 'timeout',
  /** The record could hold no more. */
  'too-long': 'abandon',
} as const;

/** Why a match ended. `unplayed` is a set-up position that was already over; `gave-up` is resigning a puzzle. */
export type Termination = keyof typeof entryKinds | 'played-out' | 'unplayed' | 'gave-up';

/** The action that ends a match early. `seat` is the one that it befalls. */
export function terminate(termination: keyof typeof entryKinds, seat: Seat): Action {
  return { kind: entryKinds[termination], seat };
}

/** A match, a sight or a saved game's summary. Only an online match has names and clocks. */
interface Ended {
  readonly outcome: Outcome | null;
  readonly played: readonly number[];
  readonly names?: readonly (string | null)[];
  readonly clocks?: readonly number[] | null;
}

/**
 * Undefined while the match goes on.
 * A record keeps no names or clocks, so there `abandon` reads as `deserted`, and `timeout` as `flag-fell`.
 */
export function terminationOf({ outcome, played, names, clocks }: Ended): Termination | undefined {
  const alone = played.length === 1;
  switch (outcome?.by) {
    case 'rules':
      return alone || played.some(Boolean) ? 'played-out' : 'unplayed';
    case 'resign':
      return alone ? 'gave-up' : 'resigned';
    case 'timeout':
      if (alone) return 'time-up';
      return clocks === null ? 'claimed' : 'flag-fell';
    case 'abandon':
      if (outcome.tooLong) return 'too-long';
      if (names?.includes(null)) return 'withdrawn';
      return clocks?.some(Boolean) === false ? 'both-flags-fell' : 'deserted';
    default:
      return undefined;
  }
}

/** Whether it counts as a win, a loss or a draw between two players. */
export function hasResult(termination: Termination | undefined): boolean {
  return ['played-out', 'resigned', 'flag-fell', 'claimed'].includes(termination ?? '');
}

/** Whether the rules ended the game, so that their scores and verdict tell the result. */
export function isByRules(termination: Termination | undefined): boolean {
  return termination === 'played-out' || termination === 'unplayed';
}

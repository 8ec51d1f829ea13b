import type { TimeControl } from '../core/match/clocks.ts';
import type { Sight } from '../core/match/sight.ts';
import type { GameTypes, Seat } from '../core/rules/game.ts';
import type { Coded } from '../core/rules/result.ts';

export const MAX_NAME_LENGTH = 32;
/** The server pings a socket that has been silent for this long. */
export const PING_AFTER_MS = 5000;
/** A player of whom nothing was heard for this long is shown as away. */
export const AWAY_AFTER_MS = 9000;

export const reactions = ['hello', 'good-luck', 'well-played', 'oops', 'thanks', 'good-game'] as const;
export type Reaction = (typeof reactions)[number];

/** Something that needs both players' consent. */
export interface Offer {
  readonly what: 'takeback' | 'rematch';
  readonly by: Seat;
}

/** What a seat asks of the referee. */
export type Command =
  /** `n` is how many moves this seat has made before; `undone` is `movesUndone` when it chose this one. */
  | { readonly type: 'move'; readonly n: number; readonly move: string; readonly undone?: number | undefined }
  | { readonly type: 'resign' | 'abandon' | 'claim' }
  /** The seat that asked withdraws its offer by declining it. */
  | { readonly type: Offer['what']; readonly step: 'ask' | 'accept' | 'decline' }
  | { readonly type: 'react'; readonly reaction: Reaction };

/** The part of a match that changes, as one viewer may know it. */
export interface Snapshot<T extends GameTypes = GameTypes> extends Sight<T> {
  /** By seat: null while the seat is free, empty for a player who gave no name. */
  readonly names: readonly (string | null)[];
  /** The match time in milliseconds. */
  readonly elapsed: number;
  /** Milliseconds left by seat. They run for the seats in `toMove`. */
  readonly clocks: readonly number[] | null;
  readonly canTakeBack: boolean;
  readonly offer: Offer | null;
  /** The id of the rematch, in which the same tokens hold the other seats. */
  readonly next: string | null;
}

/** By seat: null for a player who is here or a free seat, else the milliseconds since they were last heard. */
export type Absences = readonly (number | null)[];

/** All that one viewer may know of an online match. */
export interface MatchState<T extends GameTypes = GameTypes> extends Snapshot<T> {
  readonly id: string;
  readonly game: string;
  readonly rules: number;
  readonly options: T['options'];
  readonly clock: TimeControl | null;
  /** Null for a spectator. */
  readonly seat: Seat | null;
  readonly away: Absences;
  /** How long an opponent must be away before an untimed match may be ended. */
  readonly abandonAfter: number;
}

/** A state asked for without its history, whose length is then `from`. */
export type BriefState = MatchState & { readonly from: number };

/** Whether it is the viewer's turn, in a match whose seats are all taken. */
export function mayMove({ seat, toMove, names }: MatchState): boolean {
  return seat !== null && toMove.includes(seat) && !names.includes(null);
}

export type ClientMessage =
  Command | { readonly type: 'hello'; readonly token?: string | undefined } | { readonly type: 'pong' };

export type ServerMessage =
  | { readonly type: 'state'; readonly state: MatchState }
  /** The history replaces the reader's own from step `from` on. Released clients know the snapshot as `standing`. */
  | { readonly type: 'update'; readonly from: number; readonly standing: Snapshot }
  | { readonly type: 'presence'; readonly away: Absences }
  | { readonly type: 'reaction'; readonly seat: Seat; readonly reaction: Reaction }
  /** `n` is given when a move was refused. */
  | { readonly type: 'refused'; readonly refusal: Coded; readonly n?: number | undefined }
  | { readonly type: 'ping' };

export interface Seated {
  readonly seat: Seat;
  readonly token: string;
}

export interface Created extends Seated {
  readonly id: string;
  readonly invite: string;
}

/** Whether the opponent awaits this seat's answer to an offer. */
export function isAsked({ seat, offer }: MatchState): boolean {
  return seat !== null && offer !== null && offer.by !== seat;
}

export interface ServerFacts {
  /** Addresses at which a friend can reach the server, best first. */
  readonly addresses: readonly string[];
}

export type OnlineRefusal =
  | { readonly code: 'bad-request'; readonly field: string }
  | { readonly code: 'message-too-large'; readonly limit: number }
  | {
      readonly code:
        | 'no-such-route'
        | 'no-such-match'
        | 'bad-token'
        | 'bad-invite'
        | 'match-full'
        | 'needs-two-seats'
        | 'not-started'
        | 'not-over'
        | 'move-number-used'
        | 'move-number-ahead'
        | 'position-taken-back'
        | 'no-offer'
        | 'offer-pending'
        | 'cannot-abandon'
        | 'cannot-claim'
        | 'set-up-too-costly'
        | 'foreign-origin'
        | 'too-many-requests'
        | 'too-many-matches'
        | 'too-many-connections'
        | 'store-unavailable'
        | 'store-damaged'
        | 'match-unreadable'
        | 'server-fault'
        | 'unreachable';
    };

/** How many moves have been taken back. A take-back leaves `n` as it was, so only this tells that one has passed. */
export function movesUndone(played: readonly number[], depth: number): number {
  return played.reduce((sum, moves) => sum + moves, 0) - depth;
}

const PASSING: readonly string[] = [
  'too-many-requests',
  'too-many-connections',
  'store-unavailable',
  'unreachable',
] satisfies OnlineRefusal['code'][];

/** Whether the same request may succeed a little later. */
export function isPassing(refusal: Coded): boolean {
  return PASSING.includes(refusal.code);
}

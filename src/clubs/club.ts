import type { TimeControl } from '../core/match/clocks.ts';
import type { MatchRecord } from '../core/match/record.ts';
import type { Seed } from '../core/match/seed.ts';
import type { Targets } from '../core/puzzles/targets.ts';
import type { Seat } from '../core/rules/game.ts';

export const systems = ['swiss', 'round-robin', 'arena', 'ladder'] as const;
export type System = (typeof systems)[number];

/** Of a Swiss. */
export const MOST_ROUNDS = 50;

export interface ClubSettings {
  readonly name: string;
  /** Anybody may find it and look in. */
  readonly open: boolean;
  /** What becomes of somebody who gives the code. */
  readonly joining: 'free' | 'approval' | 'closed';
}

/** Access for somebody who does not play. A projector only reads. */
export interface Key {
  readonly id: string;
  readonly role: 'organiser' | 'projector';
  readonly tokenHash: string;
}

export interface Member {
  readonly id: string;
  /** Empty once erased. */
  readonly name: string;
  readonly status: 'waiting' | 'active' | 'removed' | 'erased';
  readonly tokenHash: string;
}

/** What two members play. */
export interface Terms {
  readonly game: string;
  readonly preset: string;
  readonly clock: TimeControl | null;
}

export interface GameResult {
  /** Null for a draw, and for a forfeit by both. */
  readonly winner: Seat | null;
  /** By seat; null unless the game was played out and counted. */
  readonly scores: readonly number[] | null;
  /** The loser did not turn up. */
  readonly forfeit: boolean;
}

/** Member ids by seat. The second is null for a bye. */
export type Pair = readonly [string, string | null];

export interface Pairing {
  readonly players: Pair;
  /** Null for a bye or a real board. */
  readonly match: string | null;
}

export interface ClubGame {
  readonly id: number;
  readonly terms: Terms;
  /** Null for a friendly game. */
  readonly place: { readonly tournament: string; readonly round: number; readonly table: number } | null;
  readonly players: Pair;
  readonly pairedAt: number;
  match: string | null;
  /** It has no match, or its result was typed in before its match had begun. */
  realBoard: boolean;
  result: GameResult | null;
  /** When it first had a result. */
  endedAt: number | null;
  /** The moves of a game on a real board. */
  record: MatchRecord | null;
}

export interface TournamentSettings extends Terms {
  readonly name: string;
  readonly system: System;
  /** Of a Swiss; null to go on until it is stopped. */
  readonly rounds: number | null;
  /** Everyone in a round robin meets twice. */
  readonly twice: boolean;
  /** The length of an arena. */
  readonly minutes: number;
  /** From a round's last result until the next is paired; null to wait for an organiser. */
  readonly breakSeconds: number | null;
  readonly overTheBoard: boolean;
  /** Whoever joins the club is entered. */
  readonly everyone: boolean;
  /** Those on a full board, where ties are broken by Brightwell's quotient. */
  readonly discs: number | null;
  /** An organiser has ended it. */
  readonly stopped: boolean;
}

export interface Entrant {
  readonly member: string;
  /** The first round that had not been paired when they entered. */
  readonly from: number;
  /** On entering. */
  readonly rating: number;
  withdrawn: boolean;
}

export interface Tournament {
  readonly id: string;
  settings: TournamentSettings;
  /** By member, in the order of entry. */
  readonly entrants: Map<string, Entrant>;
  /** All the games of an arena or a ladder are in its first round. */
  readonly rounds: ClubGame[][];
  startedAt: number | null;
  /** The last round was undone, so the next waits for an organiser. */
  held: boolean;
}

export interface Challenge {
  readonly id: string;
  readonly from: string;
  /** Null for anyone. */
  readonly to: string | null;
  readonly terms: Terms;
  /** The ladder whose place is at stake. */
  readonly tournament: string | null;
  readonly madeAt: number;
}

/** One thing to do. Each is checked by replaying a record. */
export type Task = { readonly options: object } & (
  | { readonly kind: 'puzzle'; readonly position: string; readonly solution: readonly string[] }
  /** `board` is its number in the game's journey. */
  | { readonly kind: 'board'; readonly seed: Seed; readonly board?: number; readonly targets?: Targets }
  | { readonly kind: 'level'; readonly level: string }
);

export interface Assignment {
  readonly id: string;
  readonly title: string;
  readonly kind: 'puzzles' | 'journey' | 'level' | 'race';
  readonly game: string;
  readonly tasks: readonly Task[];
  readonly due: number | null;
  readonly setAt: number;
}

/** A member's best at a task. */
export interface Work {
  /** Null for a task that is simply done. */
  readonly score: number | null;
  readonly at: number;
}

export interface Homework extends Assignment {
  /** By member, then by task. */
  readonly work: Map<string, (Work | null)[]>;
}

/** What a club's journal adds up to. Only `enter` changes it. */
export interface Club {
  readonly id: string;
  readonly code: string;
  /** How many facts it holds. */
  length: number;
  deleted: boolean;
  settings: ClubSettings;
  readonly keys: Map<string, Key>;
  readonly members: Map<string, Member>;
  readonly tournaments: Map<string, Tournament>;
  readonly games: Map<number, ClubGame>;
  gamesMade: number;
  readonly unfinished: Set<ClubGame>;
  /** In the order of their first results, without byes. */
  readonly finished: Set<ClubGame>;
  /** By the member who made it, since each has one at most. */
  readonly challenges: Map<string, Challenge>;
  readonly homework: Map<string, Homework>;
  /** How many results have been changed or taken away, after each of which ratings are worked out afresh. */
  corrections: number;
}

export function emptyClub(id: string, code: string): Club {
  return {
    id,
    code,
    length: 0,
    deleted: false,
    settings: { name: '', open: false, joining: 'free' },
    keys: new Map(),
    members: new Map(),
    tournaments: new Map(),
    games: new Map(),
    gamesMade: 0,
    unfinished: new Set(),
    finished: new Set(),
    challenges: new Map(),
    homework: new Map(),
    corrections: 0,
  };
}

export function activeMembers(club: Club): Member[] {
  return [...club.members.values()].filter(({ status }) => status === 'active');
}

/** Those who may be paired. */
export function activeEntrants({ entrants }: Tournament): string[] {
  return [...entrants.values()].filter(({ withdrawn }) => !withdrawn).map(({ member }) => member);
}

export function hasRounds({ system }: Pick<TournamentSettings, 'system'>): boolean {
  return system === 'swiss' || system === 'round-robin';
}

import type { GenericSchema } from 'valibot';
import type { Random } from './random.ts';
import type { Coded, Result } from './result.ts';

/** A place at the table, counted from 0. */
export type Seat = number;

/** Who is looking. `hindsight` knows everything, and is granted only once a match is over. */
export type Viewer = Seat | 'spectator' | 'hindsight';

/** Something that happened in a move. It drives animation, sound and announcements. */
export interface GameEvent extends Coded {
  /** Set when only one seat may learn of it before the end. */
  readonly onlyFor?: Seat;
}

/** The types of one game. All are plain JSON data, so that they cross workers and sockets. */
export interface GameTypes {
  options: object;
  state: unknown;
  move: unknown;
  view: unknown;
  event: GameEvent;
  refusal: Coded;
}

/** What a legal move leads to. */
export interface Played<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
  /** The move showed somebody a secret, so it cannot be taken back. */
  readonly revealed?: boolean;
}

/** How the rules ended a game. */
export interface Ending {
  /** Null for a draw, and for a puzzle that ended unsolved. */
  readonly winner: Seat | null;
}

export interface Notation<T extends GameTypes> {
  formatMove(move: T['move'], options: T['options']): string;
  parseMove(text: string, options: T['options']): Result<T['move'], T['refusal']>;
}

/** The rules of a game: pure functions that never change their arguments. */
export interface Game<T extends GameTypes = GameTypes> extends Notation<T> {
  readonly id: string;
  /** Raised whenever the same seed and moves would give another game. */
  readonly version: number;
  /** Named sets of options. The first is the default. */
  readonly presets: Readonly<Record<string, T['options']>>;
  /** The shape and limits of free options. Without it only the presets can be played. */
  readonly optionsSchema?: GenericSchema<unknown, T['options']>;
  /** Why well-formed options make no playable game. It must answer quickly. */
  checkOptions?(options: T['options']): T['refusal'] | undefined;
  /** The options of a rematch, in which the players change seats, where a handicap must follow its player. */
  rematchOptions?(options: T['options']): T['options'];

  seats(options: T['options']): number;
  setUp(options: T['options'], random: Random): T['state'];
  /** The seats that may move now: several when they move at once. Not asked once the game is over. */
  toMove(state: T['state']): readonly Seat[];
  /** The moves of a seat that is to move; empty where there are too many to list. */
  legalMoves(view: T['view'], seat: Seat): readonly T['move'][];
  /** A legal move, for the turns where `legalMoves` lists none. */
  randomMove?(view: T['view'], seat: Seat, random: Random): T['move'];
  /** The one validator. It is called only for a seat that is to move. */
  play(state: T['state'], move: T['move'], seat: Seat, random: Random): Result<Played<T>, T['refusal']>;
  /** Null while the game goes on. */
  outcome(state: T['state']): Ending | null;

  /** What a viewer may know, built up from nothing and never by deleting secrets. */
  view(state: T['state'], viewer: Viewer): T['view'];
  /** The score of each seat; null where this view may not know it. */
  scores(view: T['view']): readonly (number | null)[];
  readonly lowerScoreIsBetter?: boolean;
  /** In place of `lowerScoreIsBetter`, where that depends on the options. */
  lowerScoreIsBetterIn?(options: T['options']): boolean;
  /** The best score that this deal allows, for a puzzle whose scores on two deals cannot be compared. */
  par?(view: T['view']): number;
  /** A state that agrees with a seat's view, with its unknowns drawn afresh. */
  sample?(view: T['view'], seat: Seat, random: Random): T['state'];
  /** Whether others must not read this move before the end. */
  isSecret?(move: T['move'], options: T['options']): boolean;

  /** How people read and type moves, where some options make that differ from records. */
  readonly typed?: Notation<T>;
  /** The length of a game against the match clock, in milliseconds. */
  timeLimit?(options: T['options']): number | undefined;
  /** Ends a game whose `timeLimit` has run out. */
  timeUp?(state: T['state']): T['state'];
}

/** A game under some options, such as a match. */
export interface Variant {
  readonly game: Pick<Game, 'lowerScoreIsBetter' | 'lowerScoreIsBetterIn'>;
  readonly options: object;
}

export function isLowerBetter({ game, options }: Variant): boolean {
  return game.lowerScoreIsBetterIn?.(options) ?? game.lowerScoreIsBetter ?? false;
}

/** `view` and `sample` for a game in which everybody knows the whole state. */
export const noSecrets = {
  view: <State>(state: State): State => state,
  sample: <State>(view: State): State => view,
};

/** The other seat of two. */
export function opponent(seat: Seat): Seat {
  return 1 - seat;
}

/** The ending for these scores, by seat. A tie for the best is a draw. */
export function higherScoreWins(scores: readonly number[]): Ending {
  const best = Math.max(...scores);
  const winner = scores.indexOf(best);
  return { winner: scores.lastIndexOf(best) === winner ? winner : null };
}

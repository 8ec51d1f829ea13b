import type { Game, GameTypes, Played, Seat } from '../rules/game.ts';
import { fastRandom, type Random } from '../rules/random.ts';
import { sameData } from '../rules/same-data.ts';

/** What a win is worth, so that a value in a game for two is a percentage chance. */
export const WIN = 100;

/** A search stops at the first of these that it reaches. */
export interface Budget {
  /** About the cost of so many moves of a random game. Unlike the clock, it is the same on every device. */
  readonly work?: number | undefined;
  /** Of a tree search. */
  readonly iterations?: number | undefined;
  readonly ms?: number | undefined;
}

/** About what quick rules get through on a laptop. */
const WORK_A_MS = 500;

/** So much time as a fixed amount of work, which the clock cuts short on a slower device or with slower rules. */
export function budgetFor(ms: number): Budget {
  return { work: WORK_A_MS * ms, ms };
}

export interface RatedMove<T extends GameTypes> {
  readonly move: T['move'];
  /** For the seat that makes it. Higher is better. */
  readonly value: number;
  /** The standard error of a value that was sampled. */
  readonly error: number;
  /** More thought cannot change the value. */
  readonly proven: boolean;
  /** Best play, from this move on, as far as no secret or chance comes into it. */
  readonly line: readonly T['move'][];
  /** It may fail at once. Only a search that weighs nothing else says so. */
  readonly isRisky?: boolean;
}

/** A search of one turn, which goes on from where it stopped each time that it is asked to think. */
export interface Search<T extends GameTypes> {
  /** How far apart the best and the worst of what it has met are. Zero while it can tell no move from another. */
  readonly range: number;
  /** With `rival`, that move gets as much thought as the best, so that their values can be compared. */
  think(budget: Budget, random: Random, rival?: { readonly move: T['move'] }): void;
  /** The moves that have been looked at, with the one to play first. */
  rated(): RatedMove<T>[];
}

/** The work of calling an author's `evaluate`, with that of the moves which are listed on the way. */
export const EVALUATION_WORK = 6;

/** Says when a budget is spent, given the work done so far. */
export function limitOf(
  { work = Infinity, ms = Infinity }: Budget,
  before: number,
): (done: number) => boolean {
  const deadline = performance.now() + ms;
  return (done) => done - before >= work || performance.now() >= deadline;
}

/** Notes whether the rules drew on chance. */
export class WatchedRandom implements Random {
  drawn = false;
  private readonly random: Random;

  constructor(random: Random) {
    this.random = random;
  }

  below(limit: number): number {
    this.drawn = true;
    return this.random.below(limit);
  }
}

/** The state behind a view, if every seat knows all of it and no move can be hidden. */
export function openState<T extends GameTypes>(
  game: Game<T>,
  { view, seat, options }: { readonly view: T['view']; readonly seat: Seat; readonly options: T['options'] },
): { readonly state: T['state'] } | undefined {
  if (!game.sample || game.isSecret) return undefined;
  const random = new WatchedRandom(fastRandom(0));
  const state = game.sample(view, seat, random);
  const isShared = game.seats(options) === 1 || sameData(game.view(state, 0), game.view(state, 1));
  return isShared && !random.drawn ? { state } : undefined;
}

/** Plays a move that the rules offered. A refusal is the author's mistake, and is told in the author's terms. */
export function playListed<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  state: T['state'],
  move: T['move'],
  seat: Seat,
  random: Random,
): Played<T> {
  const played = game.play(state, move, seat, random);
  if (played.ok) return played.value;
  throw new Error(
    `\`play\` of ${game.id} refused the listed move “${game.formatMove(move, options)}” with ${JSON.stringify(played.refusal)}. \`checkConformance\` may show why.`,
  );
}

/** Equal for equal moves. Most moves are numbers, and spelling each one out would slow a search. */
export function keyOf<T extends GameTypes>(game: Game<T>, move: T['move'], options: T['options']): unknown {
  return typeof move === 'object' ? game.formatMove(move, options) : move;
}

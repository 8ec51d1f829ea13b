import type { Seat } from '../rules/game.ts';
import type { Random } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';
import { WIN } from './search.ts';

export interface Tally {
  tries: number;
  total: number;
}

/** How one seat's move has done, wherever in a game it was made. */
export interface MoveRecord extends Tally {
  readonly seat: Seat;
  /** The last iteration that credited it. */
  iteration: number;
}

/** How the game ends under best play. */
export interface Proof {
  /** By seat. */
  readonly rewards: readonly number[];
  readonly moves: number;
}

/** The record of one move at one decision. */
export class Arm<Move> implements Tally {
  readonly move: Move;
  readonly record: MoveRecord;
  tries = 0;
  /** Those of `tries` that were made for a comparison, and so say nothing of how much the search trusts it. */
  forcedTries = 0;
  total = 0;
  squares = 0;
  most = -Infinity;
  /** How often the move was on offer, which varies with what was sampled. */
  offers = 0;
  /** All moves as first: the games in which the seat made this move here or at any later turn. */
  laterTries = 0;
  laterTotal = 0;
  proof: Proof | undefined = undefined;
  /** Where it leads, if no secret or chance comes into that. */
  next: Knowledge<Move> | undefined = undefined;

  constructor(move: Move, record: MoveRecord) {
    this.move = move;
    this.record = record;
  }

  get value(): number {
    return this.proof ? itemAt(this.proof.rewards, this.record.seat) : this.total / this.tries;
  }
}

/** The rewards met so far. They scale exploration, so that points need no known range. */
export interface Spread {
  least: number;
  most: number;
}

/** Shared among the moves on offer: with many, a search that tried each in turn would get nowhere. */
const EXPLORATION = 1.1;
/** After about this many tries of its own, a move's later tries count for half. */
const LATER_WORTH = 100;

/** All the positions that one seat cannot tell apart. Until they know different things, the seats share one. */
export class Knowledge<Move> {
  /** Every move, where this is one known position with one mover. Only there can anything be proven. */
  listed: readonly Arm<Move>[] | undefined;
  visits = 0;
  private arms: Map<MoveRecord, Arm<Move>> | undefined;
  private next: Map<string, Knowledge<Move>> | undefined;

  /** What the seat knows once it has seen something more. */
  after(observation: string): Knowledge<Move> {
    this.next ??= new Map();
    const known = this.next.get(observation) ?? new Knowledge();
    this.next.set(observation, known);
    return known;
  }

  arm(record: MoveRecord, move: Move): Arm<Move> {
    this.arms ??= new Map();
    const arm = this.arms.get(record) ?? new Arm(move, record);
    this.arms.set(record, arm);
    return arm;
  }

  armsOf(seat: Seat): readonly Arm<Move>[] {
    return this.listed ?? [...(this.arms?.values() ?? [])].filter(({ record }) => record.seat === seat);
  }
}

/** UCB1 on a blend of each move's own results and its later ones, counting only the visits at which it was on offer. */
export function mostPromising<Move>(arms: readonly Arm<Move>[], spread: Spread, random: Random): Arm<Move> {
  const boldness = (EXPLORATION * (spread.most - spread.least)) / Math.sqrt(arms.length);
  const start = random.below(arms.length);
  let best = itemAt(arms, start);
  let bestWorth = -Infinity;
  for (let step = 0; step < arms.length; step++) {
    const arm = itemAt(arms, (start + step) % arms.length);
    const worth = arm.proof ? arm.value : promiseOf(arm, spread, boldness);
    if (worth <= bestWorth) continue;
    best = arm;
    bestWorth = worth;
  }
  return best;
}

function promiseOf<Move>(arm: Arm<Move>, spread: Spread, boldness: number): number {
  const { tries, total, laterTries, laterTotal } = arm;
  // One imagined success gives every move its chance.
  const later = (laterTotal + spread.most) / (laterTries + 1);
  const weight = 1 / (1 / (laterTries + 1) + 1 / LATER_WORTH);
  const blend = (total + weight * later) / (tries + weight);
  return blend + boldness * Math.sqrt(Math.log(++arm.offers) / (tries + 1));
}

/** What is proven of a position: one move wins, or every move is proven. */
export function proofOf<Move>(arms: readonly Arm<Move>[], seats: number): Proof | undefined {
  const isSettled =
    arms.every(({ proof }) => proof) || (seats > 1 && arms.some((arm) => arm.proof && arm.value === WIN));
  return isSettled ? byTrust(arms, seats)[0]?.proof : undefined;
}

/** The moves that were tried, with the one to play first: the most tried, unless a proof says otherwise. */
export function byTrust<Move>(arms: readonly Arm<Move>[], seats: number): Arm<Move>[] {
  const later = (arm: Arm<Move>): number => arm.laterTotal / arm.laterTries;
  const trust = (arm: Arm<Move>): number => arm.tries - arm.forcedTries;
  const open = arms
    .filter(({ tries, proof }) => tries > 0 && !proof)
    .sort((one, other) => trust(other) - trust(one) || other.value - one.value || later(other) - later(one));
  // A win is hurried and a loss put off.
  const haste = (arm: Arm<Move>): number => (arm.proof?.moves ?? 0) * (seats > 1 && arm.value === 0 ? 1 : -1);
  const proven = arms
    .filter(({ proof }) => proof)
    .sort((one, other) => other.value - one.value || haste(other) - haste(one));
  const [sure] = proven;
  const [likely] = open;
  const isSureBetter = sure && likely && sure.value >= likely.value && (seats === 1 || sure.value > 0);
  return isSureBetter ? [sure, ...open, ...proven.slice(1)] : [...open, ...proven];
}

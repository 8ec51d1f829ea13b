// What games share in working out targets from trial runs of their bots.
import type { Seed } from '../match/seed.ts';
import { clamp } from '../rules/numbers.ts';
import { fastRandom, type Random } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';

/** The trials' randomness, which is the same on every device. */
export function trialRandom(seed: Seed): Random {
  return fastRandom(`targets/${seed}`);
}

/** A fixed amount of work, and the bounds on the number of trials that share it. */
export interface Allowance {
  readonly work: number;
  readonly fewest: number;
  readonly most: number;
}

export function trialCount({ work, fewest, most }: Allowance, workOfTrial: number): number {
  return clamp(Math.floor(work / workOfTrial), fewest, most);
}

/** The score that this share of the scores fall short of. */
export function quantile(scores: readonly number[], share: number): number {
  const sorted = scores.toSorted((first, second) => first - second);
  return itemAt(sorted, Math.floor(share * sorted.length));
}

export function between(from: number, to: number, share: number): number {
  return from + share * (to - from);
}

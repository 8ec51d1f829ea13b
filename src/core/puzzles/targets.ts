import type { Match } from '../match/match.ts';
import type { Sight } from '../match/sight.ts';
import { terminationOf } from '../match/termination.ts';
import { type GameTypes, isLowerBetter, type Variant } from '../rules/game.ts';

/** The scores that earn one, two and three stars on one board. Each is at least as hard as the one before. */
export type Targets = readonly [number, number, number];

/**
 * Works out the targets of a board for one, from what the game's bots and solvers reach on it.
 * They must be the same on every device, so the work is fixed, and its randomness comes from the board's seed.
 */
export type TargetSetter<T extends GameTypes = GameTypes> = (start: Match<T>) => Promise<Targets>;

export function reaches(variant: Variant, score: number, target: number): boolean {
  return isLowerBetter(variant) ? score <= target : score >= target;
}

export function beats(variant: Variant, score: number, other: number): boolean {
  return !reaches(variant, other, score);
}

/** What tries at a puzzle are compared by. */
export interface TryScore {
  readonly score: number;
  /** The rules give no score, so this is the time taken to solve it, in whole seconds. */
  readonly timed?: true | undefined;
}

export function isBetter(variant: Variant, one: TryScore, other: TryScore): boolean {
  return one.timed ? one.score < other.score : beats(variant, one.score, other.score);
}

export function starsFor(variant: Variant, score: number | undefined, targets: Targets | undefined): number {
  return targets?.filter((target) => score !== undefined && reaches(variant, score, target)).length ?? 0;
}

/** The score of a puzzle that was played to its end. Where less is better, stopping short would be the best score of all. */
export function finalScore(
  variant: Variant,
  ended: Pick<Sight, 'outcome' | 'played'> & { readonly scores: readonly (number | null)[] },
): number | undefined {
  const finished =
    terminationOf(ended) === 'played-out' && (!isLowerBetter(variant) || ended.outcome?.winner === 0);
  return finished ? (ended.scores[0] ?? undefined) : undefined;
}

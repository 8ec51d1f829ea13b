import type { Sight } from '../../../core/match/sight.ts';
import { terminationOf } from '../../../core/match/termination.ts';
import { isLowerBetter, type Seat, type Variant } from '../../../core/rules/game.ts';

/** The scores of a result, those of the seat that it is told of `first`. A run that was given up has no time. */
export function scoresToShow(
  variant: Variant | undefined,
  ended: Pick<Sight, 'outcome' | 'played'> & { readonly scores: readonly (number | null)[] },
  first: Seat | null | undefined,
): number[] {
  if (variant && isLowerBetter(variant) && terminationOf(ended) === 'gave-up') return [];
  const scores = (first === 1 ? ended.scores.toReversed() : ended.scores).flatMap((score) => score ?? []);
  // One score of two would pass for the player's own.
  return scores.length === ended.scores.length ? scores : [];
}

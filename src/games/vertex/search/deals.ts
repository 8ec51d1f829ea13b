import { sum } from '../../../core/rules/numbers.ts';
import { type Dealing, type Hand, isSteady, SIZE_ODDS, STEADY_SIZES, steadyHand, wildOdds } from '../hand.ts';

export interface Deal {
  readonly hand: Hand;
  readonly chance: number;
}

/** Every hand that `dealHand` can give. */
export function possibleDeals(dealing: Dealing, powersHeld: number): Deal[] {
  if (isSteady(dealing)) {
    return STEADY_SIZES.map((size) => ({
      hand: steadyHand(size, powersHeld),
      chance: 1 / STEADY_SIZES.length,
    }));
  }
  const wildChance = powersHeld > 0 ? 1 / wildOdds(dealing, powersHeld) : 0;
  const deals = SIZE_ODDS.flatMap((odds, index) => {
    const size = index + 1;
    let orders = 1;
    return Array.from({ length: size + 1 }, (_, wild) => {
      if (wild > 0) orders *= (size - wild + 1) / wild;
      const plain = size - wild;
      const chance = (odds / sum(SIZE_ODDS)) * orders * wildChance ** wild * (1 - wildChance) ** plain;
      return { hand: { plain, wild }, chance };
    });
  });
  return deals.filter(({ chance }) => chance > 0);
}

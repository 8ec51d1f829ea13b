import { possibleDeals } from './hand.ts';

const deals = possibleDeals(0);
const known: number[][] = [];

/** In a bare race, with no powers and no blocking: the chance of the side about to be dealt a hand. */
export function raceChance(needed: number, neededByOther: number): number {
  if (needed <= 0) return 1;
  if (neededByOther <= 0) return 0;
  known[needed] ??= [];
  known[needed][neededByOther] ??= deals.reduce(
    (sum, { hand, chance }) => sum + chance * (1 - raceChance(neededByOther, needed - hand.plain)),
    0,
  );
  return known[needed][neededByOther];
}

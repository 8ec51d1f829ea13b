import { pick, type Random } from '../../core/rules/random.ts';

/** The chips that the mover has still to place. */
export interface Hand {
  readonly plain: number;
  readonly wild: number;
}

export interface Dealing {
  /** With one power and with two, a chip is wild one time in so many; never by chance if this is 0. */
  readonly wildOneIn: readonly [number, number];
  /** Two or three chips, of which exactly one is wild for each power held. Otherwise one to four. */
  readonly hands?: 'steady';
}

export const emptyHand: Hand = { plain: 0, wild: 0 };

export const STEADY_SIZES = [2, 3];
export const FEWEST_STEADY_CHIPS = Math.min(...STEADY_SIZES);
export const MOST_STEADY_CHIPS = Math.max(...STEADY_SIZES);

/** The chances of one to four chips, in sixtieths. */
export const SIZE_ODDS = [19, 19, 19, 3];
export const MOST_CHIPS = SIZE_ODDS.length;
const sizes = SIZE_ODDS.flatMap((odds, index) => new Array<number>(odds).fill(index + 1));

export function isSteady(dealing: Dealing): boolean {
  return dealing.hands === 'steady';
}

export function handSize({ plain, wild }: Hand): number {
  return plain + wild;
}

export function without(hand: Hand, wild: boolean): Hand {
  return { plain: hand.plain - Number(!wild), wild: hand.wild - Number(wild) };
}

/** A chip is wild one time in so many; never if this is 0. */
export function wildOdds({ wildOneIn }: Dealing, powersHeld: number): number {
  return powersHeld > 0 ? (wildOneIn[powersHeld - 1] ?? 0) : 0;
}

export const steadyHand = (size: number, wild: number): Hand => ({ plain: size - wild, wild });

export function dealHand(dealing: Dealing, powersHeld: number, random: Random): Hand {
  if (isSteady(dealing)) return steadyHand(pick(STEADY_SIZES, random), powersHeld);
  const oneIn = wildOdds(dealing, powersHeld);
  const size = pick(sizes, random);
  let wild = 0;
  for (let chip = 0; oneIn > 0 && chip < size; chip++) wild += Number(random.below(oneIn) === 0);
  return { plain: size - wild, wild };
}

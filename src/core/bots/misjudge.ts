import { fraction, type Random } from '../rules/random.ts';

/**
 * A worth as a fallible player sees it: off by a bell-shaped error whose standard deviation is `blur`.
 * The error is at most three times that, so near things are confused and plain ones never.
 */
export function misjudge(worth: number, blur: number, random: Random): number {
  if (blur === 0) return worth;
  return worth + 2 * blur * (fraction(random) + fraction(random) + fraction(random) - 1.5);
}

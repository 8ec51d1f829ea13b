import { itemAt } from '../../../core/rules/result.ts';
import type { JewelsOptions } from '../options.ts';
import weights from './weights.json' with { type: 'json' };

/** What each of a board's `Prospects` is worth, with so many moves still to be made on it. */
export function weightsFor({ specials }: JewelsOptions, movesLeft: number): Float64Array {
  const byHorizon = specials ? weights.withSpecials : weights.plain;
  return Float64Array.from(itemAt(byHorizon, Math.min(movesLeft, byHorizon.length - 1)));
}

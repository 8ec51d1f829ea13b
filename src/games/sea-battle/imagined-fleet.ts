import type { Random } from '../../core/rules/random.ts';
import type { Fleet } from './fleet.ts';
import { openBerths, searchFleet } from './fleet-search.ts';
import type { SeaBattleOptions } from './options.ts';
import { randomFleet } from './random-fleet.ts';
import { hitsOf, type Shot } from './shots.ts';

/** Many short searches beat one long one, which an early bad choice can trap. */
const SEARCHES = 400;
const FIRST_SEARCH_STEPS = 100;

/** A random fleet that would have given every one of these answers. It is not exactly uniform. */
export function imagineFleet(options: SeaBattleOptions, shots: readonly Shot[], random: Random): Fleet {
  if (shots.length === 0) return randomFleet(options, random);
  const open = openBerths(options, shots);
  for (let search = 1; search <= SEARCHES; search++) {
    const fleet = searchFleet(open, hitsOf(shots), FIRST_SEARCH_STEPS * search, random);
    if (typeof fleet !== 'string') return fleet;
  }
  throw new Error('No fleet was found that agrees with these shots');
}

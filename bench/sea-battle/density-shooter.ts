// The plain density shooter, written apart from the kernel so that the expert's fleets are not
// measured by the very shooter that chose them.
import { pickBest, type Random } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { guessWrecks } from '../../src/games/sea-battle/bots/guessed-wrecks.ts';
import type { Ship } from '../../src/games/sea-battle/fleet.ts';
import type { SeaBattleOptions } from '../../src/games/sea-battle/options.ts';
import { berthsOf } from '../../src/games/sea-battle/random-fleet.ts';
import { openCells, shipsAfloat } from '../../src/games/sea-battle/shots.ts';
import { emptyWater } from '../../src/games/sea-battle/wrecks.ts';
import type { Shooter } from './trials.ts';

const PER_HIT = 20;

/** Fires where most berths of single ships lie, each weighted by `weightOf` and by the hits it explains. */
export function densityShooter(
  options: SeaBattleOptions,
  random: Random,
  weightOf: (ship: Ship) => number = () => 1,
): Shooter {
  const berths = berthsOf(options).map((ofShip) =>
    ofShip.map(({ cells }) => ({ cells, weight: weightOf(cells) })),
  );
  const densityWith = (factors: Float64Array, ships: readonly number[]): Float64Array => {
    const density = new Float64Array(factors.length);
    for (const ship of ships) {
      for (const { cells, weight } of itemAt(berths, ship)) {
        let product = weight;
        for (const cell of cells) product *= factors[cell] ?? 0;
        if (product > 0) for (const cell of cells) density[cell] = (density[cell] ?? 0) + product;
      }
    }
    return density;
  };
  return (shots) => {
    const factors = new Float64Array(options.size ** 2).fill(1);
    for (const { cell, answer } of shots) factors[cell] = answer === 'hit' ? PER_HIT : 0;
    for (const cell of emptyWater(options, shots)) factors[cell] = 0;
    // Where ships may touch, the place of a wreck is a guess, so its cells are made unlikely but not impossible.
    for (const cell of [...guessWrecks(options, shots).values()].flat())
      factors[cell] = itemAt(factors, cell) / 1000;
    const density = densityWith(factors, shipsAfloat(options, shots));
    return pickBest(openCells(options, shots), (cell) => density[cell] ?? 0, random);
  };
}

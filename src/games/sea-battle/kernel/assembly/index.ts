import { cells, firstCell, MAX_CELLS, strideOf } from './board.ts';
import { classes, isSunk, lengthOf, openBerths, tallyAt } from './fleet.ts';
import { firstIn, NONE, nextIn } from './sets.ts';

export { setBoard } from './board.ts';
export { readClues, setShip, setShot } from './clues.ts';
export { count } from './count.ts';
export { density } from './density.ts';
export { likingsAddress, useHabits } from './habits.ts';
export { listLayouts } from './layouts.ts';
export { lookAhead, missesOfPlan, planIsExact, preferencesAddress } from './look-ahead.ts';
export { seed } from './random.ts';
export { sample, survey } from './sample.ts';

const coverage = new StaticArray<f64>(MAX_CELLS);

/**
 * The address of an `f64` for each cell: the weight that the last search found for a ship
 * afloat of this length on it, or for a sunk ship if the length is 0.
 */
export function coverageBy(length: i32): usize {
  coverage.fill(0, 0, cells);
  for (let shipClass = 0; shipClass < classes; shipClass++) {
    if (length !== (isSunk[shipClass] ? 0 : lengthOf[shipClass])) continue;
    const open = openBerths(0, shipClass);
    for (let berth = firstIn(open); berth !== NONE; berth = nextIn(open, berth)) {
      const weight = tallyAt(shipClass, berth);
      for (let part = 0; part < lengthOf[shipClass]; part++) {
        coverage[firstCell(berth) + part * strideOf(berth)] += weight;
      }
    }
  }
  return changetype<usize>(coverage);
}

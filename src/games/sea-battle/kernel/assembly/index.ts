// biome-ignore-all lint/correctness/useImportExtensions: AssemblyScript adds the extension itself.
import { cells, firstCell, MAX_CELLS, strideOf } from './board';
import { classes, isSunk, lengthOf, openBerths, tallyAt } from './fleet';
import { firstIn, NONE, nextIn } from './sets';

export { setBoard } from './board';
export { readClues, setShip, setShot } from './clues';
export { count } from './count';
export { density } from './density';
export { likingsAddress, useHabits } from './habits';
export { listLayouts } from './layouts';
export { lookAhead, missesOfPlan, planIsExact, preferencesAddress } from './look-ahead';
export { seed } from './random';
export { sample, survey } from './sample';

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

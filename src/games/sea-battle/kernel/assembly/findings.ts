// What the last search found, for the host to read.
import { cells, firstCell, MAX_CELLS, strideOf } from './board';
import { classes, isSunk, lengthOf, openBerths, tallyAt } from './fleet';
import { firstIn, NONE, nextIn } from './sets';

/** In place of a length, these ask for the sunk ships and for all ships. */
const WRECKS: i32 = 0;
export const ALL_SHIPS: i32 = -1;

export const coverage = new StaticArray<f64>(MAX_CELLS);

function isAskedFor(shipClass: i32, length: i32): bool {
  return length === ALL_SHIPS || length === (isSunk[shipClass] ? WRECKS : lengthOf[shipClass]);
}

/** The address of an `f64` for each cell: the weight found for a ship afloat of this length on it. */
export function coverageBy(length: i32): usize {
  coverage.fill(0, 0, cells);
  for (let shipClass = 0; shipClass < classes; shipClass++) {
    if (!isAskedFor(shipClass, length)) continue;
    const open = openBerths(0, shipClass);
    for (let berth = firstIn(open); berth !== NONE; berth = nextIn(open, berth)) {
      const weight = tallyAt(shipClass, berth);
      const stride = strideOf(berth);
      const end = firstCell(berth) + lengthOf[shipClass] * stride;
      for (let cell = firstCell(berth); cell < end; cell += stride) coverage[cell] += weight;
    }
  }
  return changetype<usize>(coverage);
}

/** The weight found for a ship afloat of this length in a berth. */
export function weightOfBerth(length: i32, berth: i32): f64 {
  for (let shipClass = 0; shipClass < classes; shipClass++) {
    if (isAskedFor(shipClass, length)) return tallyAt(shipClass, berth);
  }
  return 0;
}

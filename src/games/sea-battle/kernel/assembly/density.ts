// Placement density, ship by ship. It ignores that ships keep clear of each other, so it is
// biased, but it is quick and always has an answer.
import { berthsClashing } from './board';
import { hitsUnder } from './clues';
import { classes, clearTallies, isSunk, lengthOf, openBerths, tally, unlaid } from './fleet';
import { liking } from './habits';
import { copy, difference, firstIn, NONE, newSets, nextIn, sizeOf } from './sets';

/** How much likelier a berth is for each hit that it would explain. */
const PER_HIT: f64 = 50;

const open = newSets(1);

export function density(): void {
  clearTallies();
  for (let shipClass = 0; shipClass < classes; shipClass++) {
    if (isSunk[shipClass]) continue;
    const length = lengthOf[shipClass];
    copy(open, openBerths(0, shipClass));
    for (let wreck = 0; isSunk[wreck]; wreck++) {
      const berths = openBerths(0, wreck);
      if (sizeOf(berths) === 1)
        difference(open, open, berthsClashing(lengthOf[wreck], firstIn(berths), length));
    }
    for (let berth = firstIn(open); berth !== NONE; berth = nextIn(open, berth)) {
      let weight = unlaid[shipClass] * liking(length, berth);
      for (let hit = hitsUnder(length, berth); hit > 0; hit--) weight *= PER_HIT;
      tally(shipClass, berth, weight);
    }
  }
}

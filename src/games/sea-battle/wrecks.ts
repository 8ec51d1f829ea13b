import type { Cell } from '../../core/rules/grid.ts';
import { ringOf, type Ship } from './fleet.ts';
import { openBerths, searchFleet } from './fleet-search.ts';
import { gridOf, type SeaBattleOptions } from './options.ts';
import { hitsOf, ruledOut, type Shot, shipsAfloat } from './shots.ts';

/** Keeps a crowded board quick. A wreck that would take longer to prove is left unproven. */
const MOST_STEPS = 200;

/** The sunk ships, by index, that lie on the same cells in every fleet that gives these answers. */
export function provenWrecks(options: SeaBattleOptions, shots: readonly Shot[]): Map<number, Ship> {
  const wrecks = new Map<number, Ship>();
  const afloat = shipsAfloat(options, shots);
  const open = openBerths(options, shots);
  for (const { ship, berths } of open.filter(({ ship }) => !afloat.includes(ship))) {
    const [only, another] = berths.filter(
      (berth) =>
        berths.length === 1 ||
        searchFleet(open.with(ship, { ship, berths: [berth] }), hitsOf(shots), MOST_STEPS) !== 'impossible',
    );
    if (only && !another) wrecks.set(ship, only.cells);
  }
  return wrecks;
}

/** The cells, not yet shot, that the no-touch rule keeps empty: those ruled out, and the whole ring of each wreck. */
export function emptyWater(options: SeaBattleOptions, shots: readonly Shot[]): Set<Cell> {
  const wrecks = options.touching ? [] : [...provenWrecks(options, shots).values()];
  const empty = new Set([
    ...ruledOut(options, shots),
    ...wrecks.flatMap((wreck) => ringOf(gridOf(options), wreck)),
  ]);
  for (const { cell } of shots) empty.delete(cell);
  return empty;
}

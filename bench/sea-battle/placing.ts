// How well the expert hides its fleet, from a plain shooter and from one that has learned its habits.
// npx tsx bench/sea-battle/placing.ts [--games N] [--preset P] [--seed S]
import { hideFleet } from '../../src/games/sea-battle/bots/expert/placing.ts';
import type { Fleet, Ship } from '../../src/games/sea-battle/fleet.ts';
import { loadKernel } from '../../src/games/sea-battle/kernel/kernel.ts';
import { berthsOf, randomFleet } from '../../src/games/sea-battle/random-fleet.ts';
import { densityShooter } from './density-shooter.ts';
import { readSettings, report, reportGap, type Shooter, sink, times } from './trials.ts';

const STUDIED_FLEETS = 1000;
const MS = 5;

const { games, options, random } = readSettings(4000);
const kernel = await loadKernel();

/** The same name for a berth and for its seven images in the board's symmetries. */
function pooledName(ship: Ship): string {
  const last = options.size - 1;
  const images = [0, 1, 2, 3, 4, 5, 6, 7].map((symmetry) =>
    ship.map((cell) => {
      const [column, row] = [cell % options.size, Math.floor(cell / options.size)];
      const [x, y] = [symmetry & 1 ? last - column : column, symmetry & 2 ? last - row : row];
      return symmetry & 4 ? x * options.size + y : y * options.size + x;
    }),
  );
  return String(images.map((image) => image.sort((a, b) => a - b).join()).sort()[0]);
}

/** A density shooter that weighs each berth by how often it was seen. */
function learnerOf(fleets: readonly Fleet[]): Shooter {
  const tally = (ships: readonly Ship[]): Map<string, number> => {
    const counts = new Map<string, number>();
    for (const name of ships.map(pooledName)) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  };
  const seen = tally(fleets.flat());
  const possible = tally(berthsOf(options).flatMap((berths) => berths.map(({ cells }) => cells)));
  return densityShooter(options, random, (ship) => {
    const name = pooledName(ship);
    return ((seen.get(name) ?? 0) + 1) / (possible.get(name) ?? 1);
  });
}

const expertFleet = (): Fleet => hideFleet(kernel, options, MS, random);
const shotsFor = (fleets: readonly Fleet[], shooter: Shooter): number[] =>
  fleets.map((fleet) => sink(fleet, shooter).length);

const plain = densityShooter(options, random);
const hidden = times(games, expertFleet);
const baseline = shotsFor(
  times(games, () => randomFleet(options, random)),
  plain,
);
const byPlain = shotsFor(hidden, plain);
const byLearner = shotsFor(hidden, learnerOf(times(STUDIED_FLEETS, expertFleet)));

report('Density shooter, uniform fleets', baseline);
report('Density shooter, expert’s fleets', byPlain);
report('Learner, expert’s fleets', byLearner);
reportGap('Extra shots for the density shooter', byPlain, baseline);
reportGap('Extra shots for the learner', byLearner, baseline);

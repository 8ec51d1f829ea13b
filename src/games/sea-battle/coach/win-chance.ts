import { sum, sumOf } from '../../../core/rules/numbers.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import type { Kernel } from '../kernel/kernel.ts';
import type { Clues } from '../odds/clues.ts';
import { weighOdds } from '../odds/odds.ts';
import { lengthOf } from '../options.ts';
import { type BattleView, shotsBy } from '../rules.ts';
import { hitsOf, openCells, shipsAfloat } from '../shots.ts';

/** Fitted to the expert's games by `bench/sea-battle/win-chance.ts`. */
const missesPer = { search: 0.78, doubt: 0.35 } as const;
const variancePerMissAndCell = { touching: 0.03, apart: 0.018 } as const;
/** Makes the logistic curve follow the normal one. */
const LOGISTIC_SCALE = 1.702;
const STEPS = 20;
const EFFORT = { counting: 0.2, sampling: 0.2 } as const;

/** Two measures of what a shooter has still to find out. */
export interface Ignorance {
  /** About the misses that it takes to find the ships afloat, which are all sought at once. */
  readonly search: number;
  /** The logarithm of the number of fleets that remain. */
  readonly doubt: number;
}

export function ignoranceOf(kernel: Kernel, clues: Clues): Ignorance {
  // A fixed seed keeps a side's figure still while the other side shoots.
  const { layouts, afloat } = weighOdds(kernel, clues, EFFORT, fastRandom('evaluation'));
  const { options, shots } = clues;
  const open = openCells(options, shots);
  if (layouts === 0) return { search: open.length / 4, doubt: 0 };
  const lengths = shipsAfloat(options, shots).map((ship) => lengthOf(options, ship));
  const longestSearches = lengths.map((length) => {
    const weights = open.map((cell) => afloat.get(length)?.[cell] ?? 0);
    const squares = sumOf(weights, (weight) => weight ** 2);
    // The cells over which the ship is spread, as if it were spread evenly.
    const spread = squares > 0 ? sum(weights) ** 2 / squares : 0;
    return Math.max(0, spread / length - 1);
  });
  // The cells under a ship that is found, and around it if ships may not touch, need no search.
  const spared = sumOf(lengths, (length) => (options.touching ? length : 3 * (length + 2)));
  const search = (meanOfLongest(longestSearches) * open.length) / (open.length + spared);
  return { search, doubt: Math.max(0, Math.log(layouts)) };
}

/** The mean of the largest of several numbers, each uniform between 0 and its limit. */
function meanOfLongest(limits: readonly number[]): number {
  const longest = Math.max(0, ...limits);
  let mean = 0;
  for (let step = 0.5; step < STEPS; step++) {
    const allDone = limits.reduce(
      (chance, limit) => chance * Math.min(1, (longest * step) / STEPS / limit || 1),
      1,
    );
    mean += ((1 - allDone) * longest) / STEPS;
  }
  return mean;
}

/** The chance that seat 0 wins if both go on to shoot like the expert. It uses the shots alone. */
export function standingOf(kernel: Kernel, view: BattleView): number {
  if (view.options.hunt) return standingInHunt(kernel, view);
  const first = turnsLeft(kernel, view, 0);
  const second = turnsLeft(kernel, view, 1);
  if (!first || !second) return first ? 0 : 1;
  const lead = second.mean - first.mean + (view.shooter === 0 ? 0.5 : -0.5);
  return chanceOfKeeping(lead, first.variance + second.variance);
}

/** A hunter's rival is the number of shots that the expert needs on average, which is what seat 1 has left. */
function standingInHunt(kernel: Kernel, view: BattleView): number {
  const { mean = 0, variance = 0 } = turnsLeft(kernel, view, 0) ?? {};
  const usual = Math.round(turnsLeft(kernel, view, 1)?.mean ?? 0);
  return chanceOfKeeping(usual + 0.5 - shotsBy(view, 0).length - mean, variance);
}

function chanceOfKeeping(lead: number, variance: number): number {
  return 1 / (1 + Math.exp((-LOGISTIC_SCALE * lead) / Math.sqrt(variance)));
}

/** Undefined for a seat that has won. */
function turnsLeft(
  kernel: Kernel,
  view: BattleView,
  seat: number,
): { mean: number; variance: number } | undefined {
  const { options } = view;
  const shots = shotsBy(view, seat);
  const hitsLeft = sumOf(options.ships, ({ length }) => length) - hitsOf(shots).length;
  if (hitsLeft === 0) return undefined;
  const { search, doubt } = ignoranceOf(kernel, { options, shots });
  const misses = missesPer.search * search + missesPer.doubt * doubt;
  return {
    mean: misses + (options.extraShot && !options.hunt ? 0 : hitsLeft),
    variance: variancePerMissAndCell[options.touching ? 'touching' : 'apart'] * misses * options.size ** 2,
  };
}

import type { Cell } from '../../../../core/rules/grid.ts';
import { fraction, pickBest, type Random } from '../../../../core/rules/random.ts';
import { itemAt } from '../../../../core/rules/result.ts';
import type { Kernel } from '../../kernel/kernel.ts';
import type { Clues } from '../../odds/clues.ts';
import { planAhead } from '../../odds/look-ahead.ts';
import { chanceOn, placementDensity, weighOdds } from '../../odds/odds.ts';
import { openCells } from '../../shots.ts';
import { preferencesOf } from './preferences.ts';

/** Sharper odds soon stop paying, so they get a small share of the time. */
const ODDS_SHARE = 0.02;
/** A larger fleet gets more, since each sample of it costs more and tells less. */
const USUAL_SHIPS = 5;
/** Looking ahead pays while many fleets remain, and takes its full share from this many on. */
const MANY_LAYOUTS = 1000;
const LOOK_AHEAD_SHARE = 0.6;
/** A long list falls out of the cache and takes up to twice its time, which must still fit ordinary play. */
const MOST_PLANNING_MS = 90;
/** With fewer samples than this allows, the odds would be worse than placement density. */
const LEAST_ODDS_MS = 0.05;
/** Such a hit comes first, whatever the preferences: it costs nothing, and tells something. */
const ALL_BUT_SURE = 0.999;
/** In the first shots, a cell within this share of the best may be chosen, so that no opening can be learned. */
const OPENING_WHIM = 0.12;
const OPENING_SHOTS = 3;

/** With no `ms` it does not look ahead, and so reads no clock: a seed then gives the same shot on every device. */
export function chooseShot(kernel: Kernel, clues: Clues, ms: number, random: Random): Cell {
  const crowding = Math.max(1, clues.options.ships.length / USUAL_SHIPS);
  // Not a power, which engines may round differently.
  const oddsMs = Math.max(LEAST_ODDS_MS, ms * ODDS_SHARE) * (crowding * crowding);
  const odds = weighOdds(kernel, clues, { counting: oddsMs, sampling: oddsMs }, random);
  if (odds.layouts === 0) return densestCell(kernel, clues, random);
  const preferences = preferencesOf(clues, odds);
  const planningMs =
    Math.min(MOST_PLANNING_MS, ms * LOOK_AHEAD_SHARE) * Math.min(1, odds.layouts / MANY_LAYOUTS);
  const plan = odds.exact && ms > 0 ? planAhead(kernel, clues, preferences, planningMs) : undefined;
  const whim = clues.shots.length < OPENING_SHOTS ? OPENING_WHIM : 0;
  const worthOf = (cell: Cell): number => {
    const chance = chanceOn(odds, cell);
    return chance > ALL_BUT_SURE
      ? 1 + chance
      : chance * itemAt(preferences, cell) * (1 + whim * fraction(random));
  };
  return plan?.cell ?? pickBest(openCells(clues.options, clues.shots), worthOf, random);
}

/** The shot of the plain density shooter. */
export function densestCell(kernel: Kernel, clues: Clues, random: Random): Cell {
  const density = placementDensity(kernel, clues);
  return pickBest(openCells(clues.options, clues.shots), (cell) => itemAt(density, cell), random);
}

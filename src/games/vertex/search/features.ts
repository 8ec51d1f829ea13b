import { opponent, type Seat } from '../../../core/rules/game.ts';
import { type Cell, rowOf } from '../../../core/rules/grid.ts';
import { APEX, grid } from '../board.ts';
import { type Dealing, FEWEST_STEADY_CHIPS, isSteady, wildOdds } from '../hand.ts';
import { type Field, forksAbove, holds, measureNeeds, OUT_OF_REACH, topRow } from './field.ts';
import type { Style } from './habits.ts';
import { type Runner, runner, type Sprint, sprint } from './sprint.ts';
import { describeWaiting, WAITING_FEATURES } from './waiting.ts';

/** What stays the same throughout a search. */
export type Setting = Dealing & {
  readonly powers: readonly Cell[];
  /** By seat. */
  readonly styles: readonly Style[];
};

const SHARED = 4;
const PER_SIDE = 13;
const RACE_FEATURES = SHARED + 2 * PER_SIDE;
/** The first feature is the log-odds of the sprint, which the others only correct. */
export const SPRINT = 0;

export function powersOn(field: Field, seat: Seat, powers: readonly Cell[]): number {
  let held = 0;
  for (const power of powers) if (holds(field, seat, power)) held++;
  return held;
}

export function featureCount(dealing: Dealing): number {
  return RACE_FEATURES + (isSteady(dealing) ? WAITING_FEATURES : 0);
}

/** The chance of the first side, if each picks the best of its routes. */
function bestOf(chanceOf: Sprint, routes: readonly Runner[], otherRoutes: readonly Runner[]): number {
  let best = 0;
  for (const route of routes) {
    let worst = 1;
    for (const otherRoute of otherRoutes) worst = Math.min(worst, chanceOf(route, otherRoute));
    best = Math.max(best, worst);
  }
  return best;
}

/** Describes a position in which `seat` is about to be dealt a hand. False if any hand wins it. */
export type Describer = (field: Field, seat: Seat, into: Float64Array) => boolean;

/** Every feature is scaled to lie between about −2 and 2. */
export function describer(setting: Setting): Describer {
  const { powers, styles } = setting;
  const chanceOf = sprint(setting);
  const steady = isSteady(setting);
  /** By powers held, how often a chip is wild. */
  const wildness = [0, 1, 2].map((held) =>
    held === 0 || isSteady(setting) ? held : 4 / wildOdds(setting, held),
  );
  const sureChips = steady ? FEWEST_STEADY_CHIPS : 1;
  const goals = [...powers, APEX];
  const powerRows = powers.map((power) => rowOf(grid, power));
  const needs = goals.map(() => 0);

  /** Writes one side's features. Returns the routes that its style may take, the straight one first. */
  function describeSide(field: Field, seat: Seat, into: Float64Array, at: number): Runner[] {
    measureNeeds(field, seat, goals, needs);
    const distance = needs[powers.length] ?? OUT_OF_REACH;
    const top = topRow(field, seat);
    const held = powersOn(field, seat, powers);
    const routes = [runner(distance, held)];
    let nearest = OUT_OF_REACH;
    let cheapest = OUT_OF_REACH;
    let inReach = 0;
    for (let index = 0; index < powers.length; index++) {
      const need = needs[index] ?? OUT_OF_REACH;
      if (need === OUT_OF_REACH) continue;
      const length = Math.max(distance, need + Math.min(distance, powerRows[index] ?? 0));
      if (styles[seat] === 'collector' && need < nearest) routes[1] = runner(length, held, need);
      if (styles[seat] === 'planner' || length === distance) routes.push(runner(length, held, need));
      nearest = Math.min(nearest, need);
      cheapest = Math.min(cheapest, length - distance);
      inReach++;
    }
    into[at] = distance / 4 - 1.5;
    into[at + 1] = 2 / distance;
    into[at + 2] = top / 4 - 1.5;
    into[at + 3] = wildness[held] ?? 0;
    into[at + 4] = Math.min(distance - top, 4) / 2;
    into[at + 5] = Number(forksAbove(field, seat, top));
    into[at + 6] = Number(distance === OUT_OF_REACH);
    into[at + 7] = inReach / 2;
    into[at + 8] = inReach > 0 ? 2 / (1 + nearest) : 0;
    into[at + 9] = inReach > 0 ? 1 / (1 + cheapest) : 0;
    into[at + 10] = Number(held > 0);
    into[at + 11] = Number(styles[seat] === 'racer');
    into[at + 12] = Number(styles[seat] === 'collector');
    return routes;
  }

  /** A collector never goes straight while a power is in reach. */
  const likely = (routes: Runner[], seat: Seat): Runner[] =>
    styles[seat] === 'collector' && routes.length > 1 ? routes.slice(1, 2) : routes;

  return (field, seat, into) => {
    const routes = describeSide(field, seat, into, SHARED);
    const leaps = steady && powersOn(field, seat, powers) > 0;
    const need = leaps
      ? Math.min(topRow(field, 0), topRow(field, 1))
      : (needs[powers.length] ?? OUT_OF_REACH);
    if (need <= sureChips && likely(routes, seat) === routes) return false;
    const otherRoutes = describeSide(field, opponent(seat), into, SHARED + PER_SIDE);
    const chance = bestOf(chanceOf, likely(routes, seat), likely(otherRoutes, opponent(seat)));
    into[SPRINT] = Math.log((chance + 0.002) / (1.002 - chance)) / 3;
    into[1] = 3 * chance - 1.5;
    into[2] = 3 * chanceOf(routes[0] ?? 0, otherRoutes[0] ?? 0) - 1.5;
    into[3] = 2 * (wildness[1] ?? 0) - 1.5;
    if (steady) {
      describeWaiting(field, seat, leaps && powersOn(field, opponent(seat), powers) > 0, into, RACE_FEATURES);
    }
    return true;
  };
}

import { type Chain, extend } from '../../../core/match/chain.ts';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { APEX, vertices } from '../board.ts';
import { type Hand, handSize, MOST_CHIPS, without } from '../hand.ts';
import type { Move } from '../rules.ts';
import type { Estimator } from './estimate.ts';
import { type Field, holds, placesOn, topRow, withChipOn } from './field.ts';
import { habits } from './habits.ts';

/** One way to play out a hand. */
export interface Plan {
  readonly field: Field;
  readonly moves: Chain<Move>;
  /** The same for plans that cover the same vertices in another order. */
  readonly footprint: number;
  /** The mover's chance of winning once the turn has passed. */
  readonly chance: number;
}

const footprints = vertices.map((vertex) => 2 ** vertex);

function isBetter(plan: Plan, than: Plan): boolean {
  if (plan.chance !== than.chance) return plan.chance > than.chance;
  return (plan.moves?.length ?? 0) < (than.moves?.length ?? 0);
}

/** Keeps a list of the best distinct plans in order. Among equals the earlier stays ahead. */
function keep(best: Plan[], plan: Plan, width: number): void {
  let rank = best.length;
  while (rank > 0 && isBetter(plan, best[rank - 1] ?? plan)) rank--;
  if (rank >= width) return;
  best.splice(rank, 0, plan);
  if (best.length > width) best.pop();
}

/**
 * Finds the `width` best plans for any hand, best first. A hand's plans grow by one chip from those of the
 * hands just smaller, so all the deals that a side may get share one beam search.
 */
export function planner(
  field: Field,
  seat: Seat,
  width: number,
  estimate: Estimator,
): (hand: Hand) => Plan[] {
  const other = opponent(seat);
  const found: Plan[][] = [[{ field, moves: null, footprint: 0, chance: 1 - estimate(field, other) }]];

  function grow(plans: readonly Plan[], wild: boolean, best: Plan[], tried: Set<number>): void {
    for (const plan of plans) {
      const places = holds(plan.field, seat, APEX) ? [] : placesOn(plan.field, seat, wild);
      // The game is won already, or the chip is discarded.
      if (places.length === 0) keep(best, plan, width);
      for (const vertex of places) {
        const footprint = plan.footprint + (footprints[vertex] ?? 0);
        if (tried.has(footprint)) continue;
        tried.add(footprint);
        const next = withChipOn(plan.field, vertex, seat);
        const chance = vertex === APEX ? 1 : 1 - estimate(next, other);
        if (chance < (best[width - 1]?.chance ?? 0)) continue;
        keep(best, { field: next, moves: extend(plan.moves, { vertex, wild }), footprint, chance }, width);
      }
    }
  }

  function plansFor(plain: number, wild: number): Plan[] {
    const index = wild * (MOST_CHIPS + 1) + plain;
    let best = found[index];
    if (best) return best;
    best = [];
    const tried = new Set<number>();
    // In this order, a wild chip is held back wherever a plain one would do.
    if (wild > 0) grow(plansFor(plain, wild - 1), true, best, tried);
    if (plain > 0) grow(plansFor(plain - 1, wild), false, best, tried);
    found[index] = best;
    return best;
  }

  return ({ plain, wild }) => plansFor(plain, wild);
}

/** The run that takes the apex with this hand, if there is one. */
export function winningPlan(field: Field, seat: Seat, hand: Hand): Plan | undefined {
  if (Math.min(topRow(field, seat), topRow(field, opponent(seat))) > handSize(hand)) return undefined;
  let plan: Plan = { field, moves: null, footprint: 0, chance: 1 };
  for (let left = hand; !holds(plan.field, seat, APEX); ) {
    const [move] = habits.racer(plan.field, seat, left, []);
    if (!move) return undefined;
    plan = {
      field: withChipOn(plan.field, move.vertex, seat),
      moves: extend(plan.moves, move),
      footprint: plan.footprint + (footprints[move.vertex] ?? 0),
      chance: 1,
    };
    left = without(left, move.wild);
  }
  return plan;
}

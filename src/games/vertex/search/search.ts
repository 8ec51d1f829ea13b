import { opponent, type Seat } from '../../../core/rules/game.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { APEX } from '../board.ts';
import { type Hand, isSteady } from '../hand.ts';
import { weights as chancyWeights } from './chancy-weights.ts';
import { type Deal, possibleDeals } from './deals.ts';
import { type Estimator, estimator } from './estimate.ts';
import { powersOn, type Setting } from './features.ts';
import { type Field, holds } from './field.ts';
import { playOut } from './habits.ts';
import { type Plan, planner, winningPlan } from './plans.ts';
import { weights as steadyWeights } from './steady-weights.ts';

/** How hard one turn of the look-ahead is searched. */
export interface Breadth {
  /** Plans kept after each chip. */
  readonly width: number;
  /** The best plans that are followed into the next turn, if there is one. */
  readonly followed: number;
  /** A plan this much worse than the best at first sight is not followed. */
  readonly margin: number;
}

/** One breadth for each turn to look at, the present one first. */
export type Effort = readonly Breadth[];

/** Expectimax over whole turns: the best way to play a hand, then the average over every next deal. */
export class Search {
  private readonly setting: Setting;
  private readonly estimate: Estimator;
  /** By powers held. */
  private readonly deals: readonly Deal[][];

  constructor(setting: Setting, weights: Float64Array = isSteady(setting) ? steadyWeights : chancyWeights) {
    this.setting = setting;
    this.estimate = estimator(weights, setting);
    this.deals = [0, 1, 2].map((held) => possibleDeals(setting, held));
  }

  /** The ways to play a hand that are worth following, best at first sight first. */
  candidates(field: Field, seat: Seat, hand: Hand, breadth: Breadth): Plan[] {
    return shortlist(this.plannerFor(field, seat, breadth)(hand), breadth);
  }

  /** A side's chance once its turn has left this field, looking at the turns that `ahead` covers. */
  chanceAfterTurn(field: Field, seat: Seat, ahead: Effort): number {
    return holds(field, seat, APEX) ? 1 : 1 - this.chanceBeforeDeal(field, opponent(seat), ahead);
  }

  chanceBeforeDeal(field: Field, seat: Seat, effort: Effort): number {
    const [breadth, ...ahead] = effort;
    if (!breadth) return this.estimate(field, seat);
    const chanceWith = this.handValuer(field, seat, breadth, ahead);
    let sum = 0;
    let total = 0;
    for (const { hand, chance } of itemAt(this.deals, powersOn(field, seat, this.setting.powers))) {
      sum += chance * chanceWith(hand);
      total += chance;
    }
    // Dividing makes a certain win exactly 1, despite rounding.
    return sum / total;
  }

  private plannerFor(field: Field, seat: Seat, { width }: Breadth): (hand: Hand) => Plan[] {
    const plansFor = planner(field, seat, width, this.estimate);
    if (!isSteady(this.setting)) return plansFor;
    // Against a sure wild chip, half of a winning run looks like a certain loss, and the beam would drop it.
    return (hand) => {
      const win = winningPlan(field, seat, hand);
      return win ? [win] : plansFor(hand);
    };
  }

  private handValuer(field: Field, seat: Seat, breadth: Breadth, ahead: Effort): (hand: Hand) => number {
    const style = itemAt(this.setting.styles, seat);
    if (style !== 'planner') {
      return (hand) =>
        this.chanceAfterTurn(playOut(style, field, seat, hand, this.setting.powers), seat, ahead);
    }
    const plansFor = this.plannerFor(field, seat, breadth);
    return (hand) => {
      if (ahead.length === 0) return itemAt(plansFor(hand), 0).chance;
      const plans = shortlist(plansFor(hand), breadth);
      return Math.max(...plans.map((plan) => this.chanceAfterTurn(plan.field, seat, ahead)));
    };
  }
}

function shortlist(plans: readonly Plan[], { followed, margin }: Breadth): Plan[] {
  const least = itemAt(plans, 0).chance - margin;
  return plans.slice(0, followed).filter(({ chance }) => chance >= least);
}

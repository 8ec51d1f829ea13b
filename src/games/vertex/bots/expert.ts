import type { Bot } from '../../../core/bots/bot.ts';
import { itemsOf } from '../../../core/match/chain.ts';
import { sumOf } from '../../../core/rules/numbers.ts';
import { pickBest } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { APEX, RED } from '../board.ts';
import type { Move, Vertex } from '../rules.ts';
import { effortFor } from '../search/efforts.ts';
import { fieldOf, holds } from '../search/field.ts';
import type { Plan } from '../search/plans.ts';
import { Search } from '../search/search.ts';
import { readOpponent } from './reading.ts';

const firstMove = (plan: Plan): Move => itemAt(itemsOf(plan.moves), 0);

/** Starts on the plan with the best chance of winning, averaged over the ways the opponent may be playing. */
export const expert: Bot<Vertex> = {
  chooseMove(turn, { ms, random }) {
    const { seat, view } = turn;
    const effort = effortFor(ms);
    const field = fieldOf(view.chips);
    const searches = readOpponent(turn).map(({ style, weight }) => ({
      weight,
      search: new Search({ ...view, styles: seat === RED ? ['planner', style] : [style, 'planner'] }),
    }));
    const proposed = searches.flatMap(({ search }) =>
      search.candidates(field, seat, view.hand, itemAt(effort, 0)),
    );
    const plans = proposed.filter(
      (plan, index) => proposed.findIndex(({ footprint }) => footprint === plan.footprint) === index,
    );
    const first = itemAt(plans, 0);
    if (plans.length === 1 || holds(first.field, seat, APEX)) return firstMove(first);
    const ahead = effort.slice(1);
    const chanceOf = (plan: Plan): number =>
      sumOf(searches, ({ search, weight }) => weight * search.chanceAfterTurn(plan.field, seat, ahead));
    return firstMove(pickBest(plans, chanceOf, random));
  },
};

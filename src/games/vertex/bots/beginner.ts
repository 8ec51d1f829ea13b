import type { Bot } from '../../../core/bot.ts';
import { APEX, ownerOf } from '../board.ts';
import { stepsTo } from '../routes.ts';
import { movesOf, type Vertex } from '../rules.ts';
import { headFor } from './head-for.ts';

/** Greedy: spends its wild chips first, and collects every power it can reach before it climbs. */
export const beginner: Bot<Vertex> = {
  chooseMove({ view }, { random }) {
    const { chips, powers, hand } = view;
    const moves = movesOf(view).filter(({ wild }) => wild || hand.wild === 0);
    const [nearest] = powers
      .filter((power) => ownerOf(chips, power) === undefined)
      .map((power) => {
        const steps = stepsTo(chips, power);
        return { power, away: Math.min(...moves.map(({ vertex }) => steps[vertex] ?? Infinity)) };
      })
      .filter(({ away }) => away < Infinity)
      .sort((first, second) => first.away - second.away);
    return headFor(nearest?.power ?? APEX, chips, moves, random);
  },
};

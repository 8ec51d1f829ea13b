import type { Bot } from '../../../src/core/bots/bot.ts';
import { Planner } from '../../../src/games/trails/planner.ts';
import type { Trails } from '../../../src/games/trails/rules.ts';

export const trailsTrivial: Record<string, Bot<Trails>> = {
  'fewest-steps': {
    chooseMove: ({ view: { course } }) =>
      new Planner(
        course,
        course.terrain.map(() => 1),
      ).bestAfter([]),
  },
};

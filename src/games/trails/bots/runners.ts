import type { Bot } from '../../../core/bots/bot.ts';
import { type Cell, cellsOf } from '../../../core/rules/grid.ts';
import { pickBest, type Random } from '../../../core/rules/random.ts';
import {
  type Course,
  completeRun,
  flagsLeft,
  type Route,
  secondsOn,
  stepsBetween,
  timeOf,
  whereAfter,
} from '../course.ts';
import { Planner } from '../planner.ts';
import { routeOf, type Trails } from '../rules.ts';
import { stepsTowards } from '../run.ts';

/** The flag that seems nearest, or the camp once there is none. */
function nearestGoal(course: Course, run: Route, distanceTo: (flag: Cell) => number, random: Random): Cell {
  const left = flagsLeft(course, run);
  return left.length > 0 ? pickBest(left, (flag) => -distanceTo(flag), random) : course.camp;
}

/** Makes straight for the nearest flag. It sees the ground so many steps ahead, and never goes the long way round. */
export function straightRunner(sight: number): Bot<Trails> {
  return {
    chooseMove({ view, seat }, { random }) {
      const { course } = view;
      function timeInSight(cell: Cell, goal: Cell, steps: number): number {
        const onward = steps > 1 && cell !== goal ? stepsTowards(course, cell, goal) : [];
        const times = onward.map((next) => timeInSight(next, goal, steps - 1));
        return timeOf(course, [cell]) + (times.length > 0 ? Math.min(...times) : 0);
      }
      return completeRun(course, routeOf(view, seat), (run) => {
        const here = whereAfter(course, run);
        const goal = nearestGoal(course, run, (flag) => stepsBetween(course.grid, here, flag), random);
        return [
          pickBest(stepsTowards(course, here, goal), (cell) => -timeInSight(cell, goal, sight), random),
        ];
      });
    },
  };
}

export const beginner: Bot<Trails> = straightRunner(1);

/** What a runner takes into account. */
export interface Judgement {
  /** The share that it feels, from 0 to 1, of the time that slow land adds. */
  readonly heed: number;
  /** It plans the order of the flags. Otherwise it goes for the one that seems nearest. */
  readonly ordersFlags: boolean;
}

/** Takes the ways that seem fastest to it. */
export function runner({ heed, ordersFlags }: Judgement): Bot<Trails> {
  return {
    chooseMove({ view, seat }, { random }) {
      const { course } = view;
      // The planner takes whole numbers, hence tenths of a second.
      const felt = (cell: Cell): number =>
        Math.round(10 * (secondsOn.dirt + heed * (timeOf(course, [cell]) - secondsOn.dirt)));
      const planner = new Planner(course, cellsOf(course.grid).map(felt));
      if (ordersFlags) return planner.bestAfter(routeOf(view, seat));
      return completeRun(course, routeOf(view, seat), (run) => {
        const here = whereAfter(course, run);
        return planner.wayTo(
          here,
          nearestGoal(course, run, (flag) => planner.between(here, flag), random),
        );
      });
    },
  };
}

/** Finds the fastest way to the nearest flag, but gives no thought to the order of the flags. */
export const casual: Bot<Trails> = runner({ heed: 1, ordersFlags: false });

/** Runs par. */
export const expert: Bot<Trails> = runner({ heed: 1, ordersFlags: true });

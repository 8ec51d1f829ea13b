import type { Match } from '../../../src/core/match/match.ts';
import { playAlone } from '../../../src/core/puzzles/play-alone.ts';
import { fastRandom } from '../../../src/core/rules/random.ts';
import { beginner, expert } from '../../../src/games/trails/bots/runners.ts';
import { type Land, landAt, type Medal, medalFor, secondsOn } from '../../../src/games/trails/course.ts';
import type { Deal } from '../../../src/games/trails/deal.ts';
import { presets, type TrailsOptions } from '../../../src/games/trails/options.ts';
import { Planner, timeByNearestFlag, timeWithFewestSteps } from '../../../src/games/trails/planner.ts';
import { targets } from '../../../src/games/trails/puzzle/targets.ts';
import { type Trails, trails } from '../../../src/games/trails/rules.ts';
import type { Plan } from '../plan.ts';

const NEVER = 10_000;

function map(columns: number, rows: number, flags: number, more?: Partial<TrailsOptions>): TrailsOptions {
  return { columns, rows, flags, race: false, ...more };
}

/** The best medal of a runner who never sets foot on these lands. */
function medalAvoiding({ course, par }: Deal, ...avoided: Land[]): Medal | null {
  const costs = course.terrain
    .map((_, cell) => landAt(course, cell))
    .map((land) => (avoided.includes(land) ? NEVER : secondsOn[land]));
  return medalFor(new Planner(course, costs).remaining([]), par);
}

const orderIsPlain = ({ course, par }: Deal): boolean => timeByNearestFlag(course) === par;
const orderMatters = ({ course, par }: Deal): boolean => !medalFor(timeByNearestFlag(course), par);
const landMatters = ({ course, par }: Deal): boolean => !medalFor(timeWithFewestSteps(course), par);

function allOf(...tests: ((deal: Deal) => boolean)[]): (solved: unknown, start: Match<Trails>) => boolean {
  return (_, { state }) => tests.every((test) => test(state));
}

/** Four chapters teach the land, on maps where the nearest flag is the right one. The last two teach the order. */
export const plan: Plan<Trails> = {
  game: trails,
  candidates: 80,
  simple: beginner,
  runs: 12,
  solve: async (start) => ({
    targets: await targets(start),
    solution: await playAlone(start, expert, { random: fastRandom(start.seed) }),
  }),
  chapters: [
    {
      idea: 'tracks',
      options: [map(6, 5, 2, { difficulty: 'easy', slowest: 'grass' })],
      results: [1, 0.96],
      shows: allOf(orderIsPlain, (deal) => medalAvoiding(deal, 'dirt') === null),
    },
    {
      idea: 'lakes',
      options: [map(6, 8, 3, { difficulty: 'easy', slowest: 'water' })],
      results: [0.96, 0.9],
      shows: allOf(orderIsPlain, (deal) => medalAvoiding(deal, 'water') !== 'gold'),
    },
    {
      idea: 'ridges',
      options: [map(7, 8, 3)],
      results: [0.87, 0.81],
      shows: allOf(orderIsPlain, landMatters, (deal) => medalAvoiding(deal, 'ice', 'mountain') === 'gold'),
    },
    {
      idea: 'passes',
      options: [map(7, 10, 4)],
      results: [0.81, 0.75],
      shows: allOf(orderIsPlain, landMatters, (deal) => medalAvoiding(deal, 'ice', 'mountain') !== 'gold'),
    },
    {
      idea: 'loops',
      options: [map(7, 10, 5, { difficulty: 'hard' }), map(8, 11, 6, { difficulty: 'hard' })],
      results: [0.75, 0.69],
      shows: allOf(orderMatters, landMatters),
    },
    {
      idea: 'expeditions',
      options: [presets.expedition],
      results: [0.69, 0.6],
      shows: allOf(orderMatters, landMatters),
    },
  ],
};

import { type Cell, cellsOf, squareGrid } from '../../core/rules/grid.ts';
import { type Random, shuffled } from '../../core/rules/random.ts';
import { itemAt } from '../../core/rules/result.ts';
import { type Course, lands, medalFor, stepsBetween } from './course.ts';
import { drawLandscape } from './landscape.ts';
import type { TrailsOptions } from './options.ts';
import { Planner, timeByNearestFlag, timeWithFewestSteps } from './planner.ts';

const MOST_TRIES = 400;
/** The most rounds for a hard course, and the most tries of each kind in a round. */
const HARD = { rounds: 8, maps: 20, flagMoves: 30 } as const;
/** In steps. As wide a gap as at first would leave a moved flag nowhere to go but back. */
const MOVED_FLAG_GAP = 3;

export interface Deal {
  readonly course: Course;
  readonly par: number;
}

/** With the best time that a thoughtless runner can make on it. */
interface Attempt extends Deal {
  readonly naive: number;
}

/**
 * A course on which the land matters: every route with the fewest steps misses bronze. On a hard one the order
 * matters too, so always running to the nearest flag misses bronze as well. Failing that, the closest.
 */
export function dealCourse(options: TrailsOptions, random: Random): Deal {
  const grid = squareGrid(options.columns, options.rows);
  const draw = (): Attempt => {
    const terrain = drawLandscape(grid, random, options.slowest);
    return byLand(withFlags({ grid, terrain }, [], options.flags, random));
  };
  // Only one map in a hundred passes both tests as it is drawn. Moving flags gets there sooner, unless it gets stuck.
  const drawHard = (): Attempt => {
    const moveOne = ({ course }: Attempt): Attempt => byLandAndOrder(withFlagMoved(course, random));
    return improve(byLandAndOrder(bestOf(draw, HARD.maps).course), moveOne, HARD.flagMoves);
  };
  const { course, par } =
    options.difficulty === 'hard'
      ? bestOf(drawHard, HARD.rounds)
      : bestOf(draw, options.difficulty === 'easy' ? 1 : MOST_TRIES);
  return { course, par };
}

function bestOf(attempt: () => Attempt, mostTries: number): Attempt {
  return improve(attempt(), attempt, mostTries - 1);
}

/** Tries other courses until a thoughtless runner misses bronze, and keeps the one that costs it the most. */
function improve(first: Attempt, another: (best: Attempt) => Attempt, mostTries: number): Attempt {
  let best = first;
  for (let tries = 0; tries < mostTries && medalFor(best.naive, best.par); tries++) {
    const next = another(best);
    if (next.naive * best.par > best.naive * next.par) best = next;
  }
  return best;
}

function byLand(course: Course, planner = new Planner(course)): Attempt {
  return { course, par: planner.remaining([]), naive: timeWithFewestSteps(course) };
}

function byLandAndOrder(course: Course): Attempt {
  const planner = new Planner(course);
  const attempt = byLand(course, planner);
  return { ...attempt, naive: Math.min(attempt.naive, timeByNearestFlag(course, planner)) };
}

function withFlagMoved(course: Course, random: Random): Course {
  const { camp, flags } = course;
  return withFlags(course, [camp, ...flags.toSpliced(random.below(flags.length), 1)], flags.length, random);
}

/** Adds to the sites kept, of which the first is the camp. All stand on dirt or grass, as far apart as there is room for. */
function withFlags(
  { grid, terrain }: Pick<Course, 'grid' | 'terrain'>,
  kept: readonly Cell[],
  flags: number,
  random: Random,
): Course {
  const isFirm = (cell: Cell): boolean => itemAt(terrain, cell) <= lands.indexOf('grass');
  const cells = shuffled(cellsOf(grid), random);
  const sites = [...kept];
  const widest = kept.length > 0 ? MOVED_FLAG_GAP : Math.floor((grid.columns + grid.rows) / 4);
  for (let gap = widest; sites.length <= flags; gap--) {
    const isApart = (cell: Cell): boolean => sites.every((site) => stepsBetween(grid, site, cell) >= gap);
    for (const cell of cells) {
      if (sites.length <= flags && (isFirm(cell) || gap === 1) && isApart(cell)) sites.push(cell);
    }
  }
  return { grid, terrain, camp: itemAt(sites, 0), flags: sites.slice(1).sort((a, b) => a - b) };
}

import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { cellsOf, neighbours, squareGrid } from '../../core/rules/grid.ts';
import { fastRandom, shuffled } from '../../core/rules/random.ts';
import { startMatch } from '../../testing/play.ts';
import { casual } from './bots/runners.ts';
import { isFinished, landAt, lands, medalFor, timeOf, whereAfter } from './course.ts';
import { dealCourse } from './deal.ts';
import { presets } from './options.ts';
import { Planner, timeByNearestFlag, timeWithFewestSteps } from './planner.ts';
import { trails } from './rules.ts';

function smallCourse(random) {
  const grid = squareGrid(3 + random.below(2), 3);
  const [camp, ...flags] = shuffled(cellsOf(grid), random).slice(0, 2 + random.below(3));
  return { grid, terrain: cellsOf(grid).map(() => random.below(lands.length)), camp, flags };
}

/**
 * Walks every route, a step at a time. One is dropped only when another with no more steps has stood on
 * the same cell with the same flags in no more time. Gives the finishing times, those of fewer steps first.
 */
function bruteForce(course) {
  const fastest = new Map();
  const finishes = [];
  for (let routes = [[]]; routes.length > 0; ) {
    const longer = routes
      .flatMap((route) => neighbours(course.grid, whereAfter(course, route)).map((cell) => [...route, cell]))
      .sort((a, b) => timeOf(course, a) - timeOf(course, b));
    routes = [];
    for (const route of longer) {
      const place = `${route.at(-1)} ${course.flags.filter((flag) => route.includes(flag))}`;
      const time = timeOf(course, route);
      if (time >= fastest.get(place)) continue;
      fastest.set(place, time);
      if (isFinished(course, route)) finishes.push(time);
      else routes.push(route);
    }
  }
  return finishes;
}

describe('par', () => {
  it('equals brute force on small maps, and the best route runs it', () => {
    const random = fastRandom('par');
    for (let trial = 0; trial < 200; trial++) {
      const course = smallCourse(random);
      const planner = new Planner(course);
      const finishes = bruteForce(course);
      const best = planner.bestAfter([]);
      expect(planner.remaining([])).toBe(Math.min(...finishes));
      expect(timeWithFewestSteps(course)).toBe(finishes[0]);
      expect(isFinished(course, best)).toBe(true);
      expect(timeOf(course, best)).toBe(Math.min(...finishes));
    }
  }, 30_000);
});

describe('running to the nearest flag', () => {
  it('is timed by the luckiest way to break its ties', () => {
    const random = fastRandom('ties');
    let coursesWithLuck = 0;
    for (let trial = 0; trial < 200; trial++) {
      const course = smallCourse(random);
      const turn = { view: { course, routes: [[]] }, seat: 0 };
      const times = Array.from({ length: 40 }, () => timeOf(course, casual.chooseMove(turn, { random })));
      expect(timeByNearestFlag(course)).toBe(Math.min(...times));
      if (new Set(times).size > 1) coursesWithLuck++;
    }
    expect(coursesWithLuck).toBeGreaterThan(0);
  }, 30_000);
});

describe('a deal', () => {
  it.each([
    [{ preset: 'solo' }, '78278355fc7aa46d'],
    [{ preset: 'large' }, '83b6976b3af0759e'],
    [{ preset: 'race' }, 'bf6ccbb28ac24b32'],
    [{ options: { rows: 14, flags: 8 } }, '30ce38fe66243b76'],
    [{ options: { columns: 6, rows: 5, flags: 2 } }, '41f9ddc5da5ee891'],
  ])('of %j has the options and the maps that were released', (start, digest) => {
    const hash = createHash('sha256');
    for (const seed of 'abcde') {
      const { options, state } = startMatch(trails, { ...start, seed });
      hash.update(JSON.stringify([options, state]));
    }
    expect(hash.digest('hex').slice(0, 16)).toBe(digest);
  });

  it('of expedition denies bronze to a runner who always takes the nearest flag', () => {
    for (let seed = 0; seed < 12; seed++) {
      const { course, par } = dealCourse(presets.expedition, fastRandom(seed));
      expect(new Set([course.camp, ...course.flags]).size).toBe(9);
      expect(par).toBe(new Planner(course).remaining([]));
      expect(medalFor(timeByNearestFlag(course), par)).toBeNull();
    }
  }, 30_000);

  it('gives up on a hard map that cannot exist, and keeps the closest', () => {
    const options = { columns: 6, rows: 5, flags: 2, race: false, difficulty: 'hard', slowest: 'grass' };
    const { course, par } = dealCourse(options, fastRandom(1));
    expect(medalFor(timeByNearestFlag(course), par)).not.toBeNull();
  });

  it.each(['grass', 'water', 'ice'])('can stop at %s', (slowest) => {
    const { course } = dealCourse({ ...presets.large, difficulty: 'easy', slowest }, fastRandom(1));
    const found = new Set(cellsOf(course.grid).map((cell) => landAt(course, cell)));
    expect(found).toEqual(new Set(lands.slice(0, lands.indexOf(slowest) + 1)));
  });

  it.each(['solo', 'large', 'expedition'])(
    'of %s denies bronze to every route with the fewest steps',
    (preset) => {
      for (let seed = 0; seed < 12; seed++) {
        const { course, par } = dealCourse(presets[preset], fastRandom(seed));
        expect(medalFor(timeWithFewestSteps(course), par)).toBeNull();
      }
    },
  );

  it('has land in lakes and ridges, not in specks', () => {
    const { course } = dealCourse(presets.large, fastRandom(1));
    const { grid, terrain } = course;
    const inCompany = cellsOf(grid).filter((cell) =>
      neighbours(grid, cell).some((next) => terrain[next] === terrain[cell]),
    );
    expect(new Set(terrain).size).toBe(5);
    expect(inCompany.length / terrain.length).toBeGreaterThan(0.9);
  });

  it.each([
    { columns: 6, rows: 5, flags: 8 },
    { columns: 20, rows: 5, flags: 2 },
    { columns: 20, rows: 16, flags: 8 },
  ])('finds a place for the camp and every flag at the limits: %j', (options) => {
    const { course } = dealCourse({ ...options, race: false }, fastRandom(1));
    expect(new Set([course.camp, ...course.flags]).size).toBe(options.flags + 1);
  });
});

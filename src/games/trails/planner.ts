import { type Cell, cellsOf, type Grid, neighbours } from '../../core/rules/grid.ts';
import { itemAt } from '../../core/rules/result.ts';
import { type Course, completeRun, flagsLeft, landAt, type Route, secondsOn, whereAfter } from './course.ts';

const UNREACHED = 2 ** 30;

const knownNeighbours = new WeakMap<Grid, readonly (readonly Cell[])[]>();

function neighbourTable(grid: Grid): readonly (readonly Cell[])[] {
  const table = knownNeighbours.get(grid) ?? cellsOf(grid).map((cell) => neighbours(grid, cell));
  knownNeighbours.set(grid, table);
  return table;
}

/** The least cost from every cell to a goal, where `costs` gives the cost of entering each cell. */
function costsTo(goal: Cell, grid: Grid, costs: readonly number[]): Int32Array {
  const beside = neighbourTable(grid);
  const least = new Int32Array(costs.length).fill(UNREACHED);
  least[goal] = 0;
  const improved = [goal];
  for (const cell of improved) {
    const through = (least[cell] ?? 0) + (costs[cell] ?? 0);
    for (const before of beside[cell] ?? []) {
      if (through >= (least[before] ?? 0)) continue;
      least[before] = through;
      improved.push(before);
    }
  }
  return least;
}

/**
 * Exact best play on a course, from any point of a run: shortest paths to each flag and to the camp,
 * then the best order for every set of flags (Held and Karp's method).
 */
export class Planner {
  private readonly course: Course;
  private readonly costs: readonly number[];
  private readonly toFlags: readonly Int32Array[];
  private readonly toCamp: Int32Array;
  /** By set of flags left (a bit for each), then by the flag just taken: the least cost to finish. */
  private readonly afterFlag: number[][] = [];

  /** Costs are seconds, unless others are given for entering each cell. */
  constructor(course: Course, costs: readonly number[] = secondsByCell(course)) {
    this.course = course;
    this.costs = costs;
    this.toFlags = course.flags.map((flag) => costsTo(flag, course.grid, costs));
    this.toCamp = costsTo(course.camp, course.grid, costs);
    for (let left = 0; left < 2 ** course.flags.length; left++) {
      this.afterFlag.push(course.flags.map((flag) => this.toFinish(flag, left)));
    }
  }

  /** The least cost of finishing a run that began with `route`. */
  remaining(route: Route): number {
    return this.toFinish(whereAfter(this.course, route), this.flagSet(route));
  }

  /** The least cost from a cell to a flag or to the camp. */
  between(cell: Cell, goal: Cell): number {
    return itemAt(this.toFlags[this.course.flags.indexOf(goal)] ?? this.toCamp, cell);
  }

  /** The cheapest way from a cell to a flag or to the camp. */
  wayTo(from: Cell, goal: Cell): Cell[] {
    const way: Cell[] = [];
    for (let cell = from, stride = 0; cell !== goal; ) {
      const cheapest = neighbours(this.course.grid, cell).filter((next) => this.leadsTo(goal, cell, next));
      // Of equal ways the straightest is the easiest to read on the map.
      const next = cheapest.includes(cell + stride) ? cell + stride : itemAt(cheapest, 0);
      way.push(next);
      stride = next - cell;
      cell = next;
    }
    return way;
  }

  /** Whether a step is on some cheapest way to a flag or to the camp. */
  leadsTo(goal: Cell, from: Cell, to: Cell): boolean {
    return itemAt(this.costs, to) + this.between(to, goal) === this.between(from, goal);
  }

  /** The flag that best play takes next, or the camp. */
  nextGoal(route: Route): Cell {
    const here = whereAfter(this.course, route);
    const least = this.remaining(route);
    const inTime = flagsLeft(this.course, route).filter(
      (flag) => this.between(here, flag) + this.remaining([...route, flag]) === least,
    );
    // The nearest of them, because the way to it crosses none of the others.
    return inTime.sort((a, b) => this.between(here, a) - this.between(here, b))[0] ?? this.course.camp;
  }

  /** The rest of the best run that begins with `route`. */
  bestAfter(route: Route): Route {
    return completeRun(this.course, route, (run) =>
      this.wayTo(whereAfter(this.course, run), this.nextGoal(run)),
    );
  }

  private flagSet(route: Route): number {
    return this.course.flags.reduce((set, flag, index) => (route.includes(flag) ? set : set + 2 ** index), 0);
  }

  private toFinish(cell: Cell, left: number): number {
    if (left === 0) return itemAt(this.toCamp, cell);
    let least = UNREACHED;
    for (let flag = 0; flag < this.toFlags.length; flag++) {
      const others = left & ~(1 << flag);
      if (others === left) continue;
      least = Math.min(least, (this.toFlags[flag]?.[cell] ?? 0) + (this.afterFlag[others]?.[flag] ?? 0));
    }
    return least;
  }
}

function secondsByCell(course: Course): number[] {
  return course.terrain.map((_, cell) => secondsOn[landAt(course, cell)]);
}

/** The best time among the routes that take the fewest steps. */
export function timeWithFewestSteps(course: Course): number {
  // A step outweighs the seconds of any whole route, which are then what is left over.
  const step = 100_000;
  const costs = secondsByCell(course).map((seconds) => step + seconds);
  return new Planner(course, costs).remaining([]) % step;
}

/** The best time among the routes that always take a quickest way to a nearest flag, however they break ties. */
export function timeByNearestFlag(course: Course, planner = new Planner(course)): number {
  function finish(here: Cell, left: readonly Cell[]): number {
    if (left.length === 0) return planner.between(here, course.camp);
    const least = Math.min(...left.map((flag) => planner.between(here, flag)));
    const nearest = left.filter((flag) => planner.between(here, flag) === least);
    return least + Math.min(...nearest.map((flag) => finish(flag, left.toSpliced(left.indexOf(flag), 1))));
  }
  return finish(course.camp, course.flags);
}

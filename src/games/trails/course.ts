import { type Cell, columnOf, type Grid, rowOf } from '../../core/rules/grid.ts';
import { sumOf } from '../../core/rules/numbers.ts';
import { itemAt } from '../../core/rules/result.ts';

/** From the fastest to the slowest. */
export const lands = ['dirt', 'grass', 'water', 'ice', 'mountain'] as const;
export type Land = (typeof lands)[number];

/** The time to enter a cell: six over its speed, which falls from 0.5 to 0.1. */
export const secondsOn: Readonly<Record<Land, number>> = {
  dirt: 12,
  grass: 15,
  water: 20,
  ice: 30,
  mountain: 60,
};

export interface Course {
  readonly grid: Grid;
  /** By cell, an index in `lands`. */
  readonly terrain: readonly number[];
  readonly camp: Cell;
  readonly flags: readonly Cell[];
}

/** The cells that a runner enters, in order. The cell that it starts from is not among them. */
export type Route = readonly Cell[];

export type Medal = 'gold' | 'silver' | 'bronze';

const BEST_FIRST: readonly Medal[] = ['gold', 'silver', 'bronze'];

const PERCENT_OF_PAR: Readonly<Record<Medal, number>> = { gold: 100, silver: 105, bronze: 115 };

const STEPS_PER_CELL = 10;

export function landAt(course: Course, cell: Cell): Land {
  return itemAt(lands, itemAt(course.terrain, cell));
}

export function stepsBetween(grid: Grid, from: Cell, to: Cell): number {
  return Math.abs(columnOf(grid, from) - columnOf(grid, to)) + Math.abs(rowOf(grid, from) - rowOf(grid, to));
}

export function timeOf(course: Course, route: Route): number {
  return sumOf(route, (cell) => secondsOn[landAt(course, cell)]);
}

export function whereAfter(course: Course, route: Route): Cell {
  return route.at(-1) ?? course.camp;
}

export function flagsLeft(course: Course, route: Route): Cell[] {
  return course.flags.filter((flag) => !route.includes(flag));
}

export function isFinished(course: Course, route: Route): boolean {
  return route.at(-1) === course.camp && flagsLeft(course, route).length === 0;
}

/** A run that takes this many steps without finishing is forfeited. */
export function stepLimit({ columns, rows }: Pick<Grid, 'columns' | 'rows'>): number {
  return STEPS_PER_CELL * columns * rows;
}

export function isOver(course: Course, route: Route): boolean {
  return isFinished(course, route) || route.length >= stepLimit(course.grid);
}

/** The rest of a run that began with `route`, where `goOn` gives the next steps until the run is over. */
export function completeRun(course: Course, route: Route, goOn: (run: Route) => Route): Route {
  const run = [...route];
  while (!isOver(course, run)) {
    for (const cell of goOn(run)) if (!isOver(course, run)) run.push(cell);
  }
  return run.slice(route.length);
}

/** The longest time that earns a medal. */
export function timeFor(medal: Medal, par: number): number {
  return Math.floor((par * PERCENT_OF_PAR[medal]) / 100);
}

export function medalFor(time: number, par: number): Medal | null {
  return BEST_FIRST.find((medal) => time <= timeFor(medal, par)) ?? null;
}

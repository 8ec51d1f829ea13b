import { opponent, type Seat } from '../../core/rules/game.ts';
import { type Cell, cellsOf } from '../../core/rules/grid.ts';
import type { Ship } from './fleet.ts';
import { gridOf, type SeaBattleOptions } from './options.ts';
import { type BattleView, shotsBy } from './rules.ts';
import { type Shot, shipsAfloat } from './shots.ts';
import { emptyWater, provenWrecks } from './wrecks.ts';

/** What a cell shows. `empty` is water that cannot hold a ship. */
export type Sighting = 'water' | 'empty' | 'ship' | 'miss' | 'hit';

/** One side's board as a viewer sees it, for the page, the terminal and the screen reader alike. */
export interface Waters {
  readonly cells: readonly Sighting[];
  /** The ships whose place the viewer knows, by their index. */
  readonly hulls: ReadonlyMap<number, Ship>;
  readonly afloat: readonly number[];
  /** The shots that fell here, oldest first. */
  readonly shots: readonly Shot[];
}

export function watersOf(view: BattleView, owner: Seat): Waters {
  const { options } = view;
  const shots = shotsBy(view, opponent(owner));
  const fleet = view.fleets[owner];
  const cells = cellsOf(gridOf(options)).map((): Sighting => 'water');
  for (const cell of fleet?.flat() ?? []) cells[cell] = 'ship';
  for (const cell of emptyWater(options, shots)) cells[cell] = 'empty';
  for (const { cell, answer } of shots) cells[cell] = answer === 'miss' ? 'miss' : 'hit';
  const hulls = fleet ? new Map(fleet.entries()) : provenWrecks(options, shots);
  return { cells, hulls, afloat: shipsAfloat(options, shots), shots };
}

/** Whose boards a seat sees: the one that it fires at, then its own if it has one. */
export function shownWaters({ hunt }: SeaBattleOptions, seat: Seat): Seat[] {
  return hunt ? [opponent(seat)] : [opponent(seat), seat];
}

export function cellsShowing({ cells }: Waters, sighting: Sighting): Cell[] {
  return cells.flatMap((shown, cell) => (shown === sighting ? [cell] : []));
}

import { type Cell, columnOf, type Grid, rowOf } from '../../core/grid.ts';
import { itemAt } from '../../core/result.ts';
import { type Heading, type Ship, shipFrom } from './fleet.ts';

export function headingOf(ship: Ship): Heading {
  return ship.length === 1 || itemAt(ship, 1) === itemAt(ship, 0) + 1 ? 'across' : 'down';
}

export function turned(heading: Heading): Heading {
  return heading === 'across' ? 'down' : 'across';
}

/** The ship whose cell number `grip` is held over a cell, pushed back inside where it would stick out. */
export function heldOver(grid: Grid, cell: Cell, heading: Heading, length: number, grip = 0): Ship {
  const inside = (line: number): number => Math.max(0, Math.min(line - grip, grid.columns - length));
  const column = heading === 'across' ? inside(columnOf(grid, cell)) : columnOf(grid, cell);
  const row = heading === 'down' ? inside(rowOf(grid, cell)) : rowOf(grid, cell);
  return shipFrom(grid, row * grid.columns + column, heading, length) ?? [];
}

import { type Cell, cellsOf, columnOf, opponent, type Prospect, rowOf, type Seat } from 'gridhall';
import { type Draughts, draughts, grid, jumpedBy, type Position } from './rules.ts';

function cellsHeld({ pieces }: Position, seat: Seat): Cell[] {
  return cellsOf(grid).filter((cell) => pieces[cell]?.seat === seat);
}

function distance(one: Cell, other: Cell): number {
  return Math.hypot(rowOf(grid, one) - rowOf(grid, other), columnOf(grid, one) - columnOf(grid, other));
}

/** A man gains a little as he advances, and for guarding the home row. The side that leads wants exchanges, and its kings give chase. */
export function evaluate(position: Position, seat: Seat): number {
  const [own, others] = [cellsHeld(position, seat), cellsHeld(position, opponent(seat))];
  let worth = (200 * own.length) / (own.length + others.length);
  for (const cell of own) {
    const advance = seat === 0 ? 7 - rowOf(grid, cell) : rowOf(grid, cell);
    if (!position.pieces[cell]?.king) worth += 100 + (advance === 0 ? 8 : 2 * advance);
    else if (own.length <= others.length) worth += 140;
    else worth += 145 - 3 * Math.min(8, ...others.map((other) => distance(cell, other)));
  }
  return worth;
}

/** How many more pieces the mover takes than it gives up, by the end of the line that the search expects. */
function gain({ view, end, seat }: Prospect<Draughts>): number {
  // In the middle of an exchange, a count would mislead.
  if (draughts.legalMoves(end, end.mover).some((route) => jumpedBy(route).length > 0)) return 0;
  const lead = (position: Position): number =>
    cellsHeld(position, seat).length - cellsHeld(position, opponent(seat)).length;
  return lead(end) - lead(view);
}

export const merits = { 'wins-material': (prospect: Prospect<Draughts>): boolean => gain(prospect) > 0 };
export const faults = { 'loses-material': (prospect: Prospect<Draughts>): boolean => gain(prospect) < 0 };

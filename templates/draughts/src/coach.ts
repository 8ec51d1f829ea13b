import { opponent, type Prospect, rowOf, type Seat } from 'gridhall';
import { type Draughts, draughts, grid, jumpedBy, type Position } from './rules.ts';

/** A seat's own pieces. A man gains a little as he advances, and for guarding the home row against kings. */
export function evaluate({ pieces }: Position, seat: Seat): number {
  let worth = 0;
  for (let cell = 0; cell < pieces.length; cell++) {
    const piece = pieces[cell];
    if (piece?.seat !== seat) continue;
    const advance = seat === 0 ? 7 - rowOf(grid, cell) : rowOf(grid, cell);
    worth += piece.king ? 140 : 100 + (advance === 0 ? 8 : 2 * advance);
  }
  return worth;
}

/** How many more pieces the mover takes than it gives up, by the end of the line that the search expects. */
function gain({ view, end, seat }: Prospect<Draughts>): number {
  // In the middle of an exchange, a count would mislead.
  if (draughts.legalMoves(end, end.mover).some((route) => jumpedBy(route).length > 0)) return 0;
  const count = ({ pieces }: Position, owner: Seat): number =>
    pieces.filter((piece) => piece?.seat === owner).length;
  const lead = (position: Position): number => count(position, seat) - count(position, opponent(seat));
  return lead(end) - lead(view);
}

export const merits = { 'wins-material': (prospect: Prospect<Draughts>): boolean => gain(prospect) > 0 };
export const faults = { 'loses-material': (prospect: Prospect<Draughts>): boolean => gain(prospect) < 0 };

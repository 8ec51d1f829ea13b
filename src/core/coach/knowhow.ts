import type { GameTypes, Seat } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';

/** A move that the coach considers, and where it leads. */
export interface Prospect<T extends GameTypes = GameTypes> {
  /** Before the move. */
  readonly view: T['view'];
  readonly seat: Seat;
  readonly options: T['options'];
  readonly move: T['move'];
  /** After the move and the best play that the search found, stopping short of any secret or chance. */
  readonly end: T['view'];
}

/** By code, whether something is true of a move: a boolean, or the cells to point at, where none means no. */
export type MoveTests<T extends GameTypes> = Readonly<
  Record<string, (prospect: Prospect<T>) => boolean | readonly Cell[]>
>;

/** What an author may tell the search about a game, beyond its rules. */
export interface Knowhow<T extends GameTypes> {
  /** How good a position is for `seat`, in any unit. Count only that seat's side: the other's is taken off. */
  readonly evaluate?: (view: T['view'], seat: Seat, options: T['options']) => number;
  /** The cells to mark for a move, in order. It is not needed where a move is a cell, a list of cells, `{ cell }` or `{ from, to }`, and is written so. */
  readonly moveCells?: (move: T['move'], view: T['view'], options: T['options']) => readonly Cell[];
  /** Reasons for a move. One is given with a hint, and for an error if it is true only of the better move. */
  readonly merits?: MoveTests<T>;
  /** Reasons against a move. One is given for an error, if it is not also true of the better move. */
  readonly faults?: MoveTests<T>;
}

import type { Seat } from '../../core/rules/game.ts';
import type { Cell } from '../../core/rules/grid.ts';
import { BLACK, type Discs, discOf, openingDiscs, WHITE } from './board.ts';

/** Corners that one side holds before the first move. */
export interface Handicap {
  readonly seat: Seat;
  readonly corners: number;
}

/** Each gives the game another start, so there is at most one. */
export interface ReversiOptions {
  /** A set-up position: the 64 squares, a space, and `X` or `O` for the side to move. */
  readonly position?: string | undefined;
  readonly handicap?: Handicap | undefined;
  /** The first eight moves are drawn from a list of level openings. */
  readonly opening?: 'balanced' | undefined;
}

/** a1, h8, h1, a8: the order in which players give them. */
export const HANDICAP_CORNERS: readonly Cell[] = [0, 63, 7, 56];

/** The board before any move, drawn or chosen, and the side whose turn it is. */
export function setUpOf({ position, handicap }: ReversiOptions): { discs: Discs; side: Seat } {
  if (position)
    return { discs: position.slice(0, 64), side: position.endsWith(discOf(BLACK)) ? BLACK : WHITE };
  const discs = [...openingDiscs];
  if (handicap)
    for (const corner of HANDICAP_CORNERS.slice(0, handicap.corners)) discs[corner] = discOf(handicap.seat);
  return { discs: discs.join(''), side: BLACK };
}

import type { Cell } from '../../core/rules/grid.ts';
import { itemAt } from '../../core/rules/result.ts';
import { afterMove, type Discs, movesOf, openingDiscs } from './board.ts';

/** Nobody has to pass this early, so the sides alternate. */
export const OPENING_MOVES = 8;

/** A prime, which makes neighbouring numbers differ in their late moves too. */
const SPREAD = 1_000_003;

export interface Opening {
  readonly moves: readonly Cell[];
  readonly discs: Discs;
}

/**
 * Every whole number names an opening: its digits choose among the legal moves, each in the base of their count.
 * A list of numbers is small enough to load with the rules. Records depend on this numbering.
 */
export function numberedOpening(number: number): Opening {
  const moves: Cell[] = [];
  let discs = openingDiscs;
  for (let digits = number * SPREAD; moves.length < OPENING_MOVES; ) {
    const seat = moves.length % 2;
    const legal = movesOf(discs, seat);
    const move = itemAt(legal, digits % legal.length);
    digits = Math.floor(digits / legal.length);
    discs = afterMove(discs, move, seat);
    moves.push(move);
  }
  return { moves, discs };
}

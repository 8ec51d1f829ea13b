import { count, diagonalOf, firstOf } from './board.ts';
import { BORDER, COLUMN_A, INNER_COLUMNS, OUTER_ROWS } from './masks.ts';

/** Some of the discs of `side` that can never be flipped: those that are safe along all four lines. */
export function stableDiscs(side: u64, empty: u64): u64 {
  let openRows: u64 = 0;
  let openColumns: u64 = 0;
  let openFalling: u64 = 0;
  let openRising: u64 = 0;
  for (let left = empty; left; left &= left - 1) {
    const square = firstOf(left);
    openRows |= (<u64>255) << (square & 56);
    openColumns |= COLUMN_A << (square & 7);
    openFalling |= diagonalOf(square, 0);
    openRising |= diagonalOf(square, 1);
  }
  // Along a line, a disc is safe if the line is full, or it is at the rim, or next to a stable friend.
  const safeInRow = ~(openRows & INNER_COLUMNS);
  const safeInColumn = ~openColumns | OUTER_ROWS;
  const safeFalling = ~openFalling | BORDER;
  const safeRising = ~openRising | BORDER;
  let stable: u64 = 0;
  let before: u64;
  do {
    before = stable;
    stable =
      side &
      (safeInRow | (stable << 1) | (stable >> 1)) &
      (safeInColumn | (stable << 8) | (stable >> 8)) &
      (safeFalling | (stable << 9) | (stable >> 9)) &
      (safeRising | (stable << 7) | (stable >> 7));
  } while (stable !== before);
  return stable;
}

/** A score that the mover cannot beat, worked out only where it may be as low as `alpha`. @inline */
export function scoreCeiling(own: u64, other: u64, alpha: i32): i32 {
  const empty = ~(own | other);
  const isWorthTrying = alpha >= 2 * count(empty) - 4 && alpha >= 64 - 2 * count(other);
  return isWorthTrying ? 64 - 2 * count(stableDiscs(other, empty)) : 64;
}

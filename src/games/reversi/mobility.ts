import type { Cell } from '../../core/grid.ts';

// Finds all the moves of a side at once. A set of squares is two 32-bit masks, for rows 1–4 and rows 5–8.

const HALF = 32;
/** A run of discs that is not a column cannot pass through the a or h file. */
const INNER_FILES = 0x7e7e7e7e;
/** How far apart neighbouring squares are: across, on one diagonal, down, and on the other. */
const STRIDES = [1, 7, 8, 9];

/** 1 if two character codes are equal, without a branch to mispredict. */
function same(first: number, second: number): number {
  return ((first ^ second) - 1) >>> 31;
}

function collect(mask: number, firstSquare: Cell, squares: Cell[]): void {
  for (let rest = mask; rest !== 0; rest &= rest - 1)
    squares.push(firstSquare + 31 - Math.clz32(rest & -rest));
}

/** The last answer. After each move the rules ask whether there is a reply, and a player then asks which. */
const last = { discs: '', own: 0, top: 0, bottom: 0 };

/** Whether the discs with character code `own` can flank anything. */
export function canFlank(discs: string, own: number, empty: number): boolean {
  if (own !== last.own || discs !== last.discs) survey(discs, own, empty);
  return (last.top | last.bottom) !== 0;
}

/** The squares from which they can, in order. */
export function flankingSquares(discs: string, own: number, empty: number): Cell[] {
  const squares: Cell[] = [];
  if (!canFlank(discs, own, empty)) return squares;
  collect(last.top, 0, squares);
  collect(last.bottom, HALF, squares);
  return squares;
}

function survey(discs: string, own: number, empty: number): void {
  let ownTop = 0;
  let ownBottom = 0;
  let emptyTop = 0;
  let emptyBottom = 0;
  for (let square = 0; square < HALF; square++) {
    const top = discs.charCodeAt(square);
    const bottom = discs.charCodeAt(square + HALF);
    ownTop |= same(top, own) << square;
    ownBottom |= same(bottom, own) << square;
    emptyTop |= same(top, empty) << square;
    emptyBottom |= same(bottom, empty) << square;
  }

  let pastTop = 0;
  let pastBottom = 0;
  for (const stride of STRIDES) {
    const carry = HALF - stride;
    const files = stride === 8 ? -1 : INNER_FILES;
    const otherTop = ~(ownTop | emptyTop) & files;
    const otherBottom = ~(ownBottom | emptyBottom) & files;

    // Every own disc sends a probe over the other side's discs, first towards h8 and then towards a1.
    let top = (ownTop << stride) & otherTop;
    let bottom = ((ownBottom << stride) | (ownTop >>> carry)) & otherBottom;
    for (; (top | bottom) !== 0; top &= otherTop, bottom &= otherBottom) {
      bottom = (bottom << stride) | (top >>> carry);
      top <<= stride;
      pastTop |= top;
      pastBottom |= bottom;
    }
    top = ((ownTop >>> stride) | (ownBottom << carry)) & otherTop;
    bottom = (ownBottom >>> stride) & otherBottom;
    for (; (top | bottom) !== 0; top &= otherTop, bottom &= otherBottom) {
      top = (top >>> stride) | (bottom << carry);
      bottom >>>= stride;
      pastTop |= top;
      pastBottom |= bottom;
    }
  }

  last.discs = discs;
  last.own = own;
  last.top = pastTop & emptyTop;
  last.bottom = pastBottom & emptyBottom;
}

import type { Seat } from '../../core/game.ts';
import { allDirections, type Cell, cellsOf, ray, squareGrid } from '../../core/grid.ts';
import { itemAt } from '../../core/result.ts';

export const grid = squareGrid(8);
export const squares: readonly Cell[] = cellsOf(grid);

export const BLACK = 0;
export const WHITE = 1;
export const EMPTY = '-';

/** The 64 squares from a1 to h8: `X` for black, `O` for white, `-` for empty. */
export type Discs = string;

export const openingDiscs: Discs = `${EMPTY.repeat(27)}OX${EMPTY.repeat(6)}XO${EMPTY.repeat(27)}`;

/** From each square, the lines that are long enough to flip along. */
const lines = squares.map((square) =>
  allDirections.map((direction) => ray(grid, square, direction)).filter((line) => line.length >= 2),
);

export function discOf(seat: Seat): string {
  return seat === BLACK ? 'X' : 'O';
}

export function ownerOf(discs: Discs, square: Cell): Seat | undefined {
  if (discs[square] === EMPTY) return undefined;
  return discs[square] === discOf(BLACK) ? BLACK : WHITE;
}

/** How many of the opponent's discs lie at the start of a line with one of `own` behind them. */
function flankedLength(discs: Discs, line: readonly Cell[], own: string): number {
  let length = 0;
  for (const square of line) {
    if (discs[square] === own) return length;
    if (discs[square] === EMPTY) break;
    length++;
  }
  return 0;
}

export function flipsOf(discs: Discs, square: Cell, seat: Seat): Cell[] {
  return itemAt(lines, square).flatMap((line) => line.slice(0, flankedLength(discs, line, discOf(seat))));
}

export function canPlay(discs: Discs, square: Cell, seat: Seat): boolean {
  return (
    discs[square] === EMPTY &&
    itemAt(lines, square).some((line) => flankedLength(discs, line, discOf(seat)) > 0)
  );
}

export function movesOf(discs: Discs, seat: Seat): Cell[] {
  return squares.filter((square) => canPlay(discs, square, seat));
}

export function hasMove(discs: Discs, seat: Seat): boolean {
  return squares.some((square) => canPlay(discs, square, seat));
}

export function afterMove(discs: Discs, square: Cell, seat: Seat): Discs {
  const next = discs.split('');
  for (const taken of [square, ...flipsOf(discs, square, seat)]) next[taken] = discOf(seat);
  return next.join('');
}

export function countDiscs(discs: Discs, seat: Seat): number {
  return discs.split(discOf(seat)).length - 1;
}

import type { Cell } from '../../../../core/grid.ts';
import { itemAt } from '../../../../core/result.ts';
import type { Clues } from '../../odds/clues.ts';
import { type Odds, TRACE } from '../../odds/odds.ts';

/** The bonus for keeping to a lattice while a ship of two cells is afloat, and when the smallest is longer. */
const CHECKERBOARD_BONUS = 0.4;
const DIAGONAL_BONUS = 0.1;

/** By cell, a factor on its odds: the likeliest cell is not always the one that ends the game soonest. */
export function preferencesOf(clues: Clues, odds: Odds): number[] {
  const [length, coverage] = [...odds.afloat].findLast(([length]) => length > 1) ?? [1, odds.occupancy];
  const isOnLattice = shortestLattice(clues, length, (cell) => itemAt(coverage, cell) > TRACE * odds.layouts);
  const bonus = length === 2 ? CHECKERBOARD_BONUS : DIAGONAL_BONUS;
  return odds.occupancy.map((_, cell) => smallness(odds, cell) * (isOnLattice(cell) ? 1 + bonus : 1));
}

/** A small ship is worth more, since the large ones turn up during the search for it. */
function smallness({ afloat, occupancy }: Odds, cell: Cell): number {
  let worth = 0;
  for (const [length, coverage] of afloat) worth += itemAt(coverage, cell) / Math.sqrt(length);
  return worth > 0 ? worth / itemAt(occupancy, cell) : 0;
}

/** A ship of length n crosses every nth diagonal. This is the set of them with the fewest cells left to try. */
function shortestLattice(
  { options: { size }, shots }: Clues,
  length: number,
  mayHoldIt: (cell: Cell) => boolean,
): (cell: Cell) => boolean {
  const rising = (cell: Cell): number => (Math.floor(cell / size) + (cell % size)) % length;
  const falling = (cell: Cell): number =>
    length + ((Math.floor(cell / size) + size - 1 - (cell % size)) % length);

  const shot = new Set(shots.map(({ cell }) => cell));
  const cellsLeft = new Array<number>(2 * length).fill(0);
  for (let cell = 0; cell < size * size; cell++) {
    if (!mayHoldIt(cell) || shot.has(cell)) continue;
    for (const lattice of [rising(cell), falling(cell)]) cellsLeft[lattice] = itemAt(cellsLeft, lattice) + 1;
  }
  const fewest = Math.min(...cellsLeft);
  return (cell) => cellsLeft[rising(cell)] === fewest || cellsLeft[falling(cell)] === fewest;
}

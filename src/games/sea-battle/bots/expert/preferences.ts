import type { Cell } from '../../../../core/grid.ts';
import { itemAt } from '../../../../core/result.ts';
import type { Clues } from '../../odds/clues.ts';
import type { Odds } from '../../odds/odds.ts';

const LATTICE_BONUS = 0.15;
/** Rounding leaves less than this share of an estimate on a cell where no ship can be. */
const TRACE = 1e-9;

/**
 * By cell, a factor on its odds. The likeliest cell is not always the best one: a ship of length n
 * crosses every nth diagonal, so misses that keep to one such lattice leave fewer gaps to search.
 */
export function preferencesOf({ options: { size }, shots }: Clues, odds: Odds): number[] {
  const smallest = [...odds.afloat].findLast(([length]) => length > 1);
  if (!smallest) return odds.occupancy.map(() => 1);
  const [length, coverage] = smallest;
  const rising = (cell: Cell): number => (Math.floor(cell / size) + (cell % size)) % length;
  const falling = (cell: Cell): number =>
    length + ((Math.floor(cell / size) + size - 1 - (cell % size)) % length);

  const shot = new Set(shots.map(({ cell }) => cell));
  const cellsLeft = new Array<number>(2 * length).fill(0);
  for (const [cell, weight] of coverage.entries()) {
    if (weight <= TRACE * odds.layouts || shot.has(cell)) continue;
    for (const lattice of [rising(cell), falling(cell)]) cellsLeft[lattice] = itemAt(cellsLeft, lattice) + 1;
  }
  const fewest = Math.min(...cellsLeft);
  return coverage.map((_, cell) =>
    cellsLeft[rising(cell)] === fewest || cellsLeft[falling(cell)] === fewest ? 1 + LATTICE_BONUS : 1,
  );
}

import { type Cell, columnOf, rowOf } from '../../../src/core/rules/grid.ts';
import { itemAt } from '../../../src/core/rules/result.ts';
import { type Discs, grid, squares } from '../../../src/games/reversi/board.ts';

const LAST = 7;

function rearranged(discs: Discs, source: (column: number, row: number) => Cell): Discs {
  return squares.map((square) => discs[source(columnOf(grid, square), rowOf(grid, square))]).join('');
}

const mirrored = (discs: Discs): Discs => rearranged(discs, (column, row) => 8 * row + LAST - column);
const turned = (discs: Discs): Discs => rearranged(discs, (column, row) => 8 * column + LAST - row);

/** The same for all eight turns and reflections of a board. */
export function canonical(discs: Discs): Discs {
  const turns = [discs];
  while (turns.length < 4) turns.push(turned(itemAt(turns, turns.length - 1)));
  return itemAt([...turns, ...turns.map(mirrored)].sort(), 0);
}

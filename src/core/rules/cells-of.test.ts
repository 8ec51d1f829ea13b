import { expect, test } from 'vitest';
import { cellsOf, squareGrid } from './grid.ts';

test('a caller may change its list of cells while others hold theirs', () => {
  const grid = squareGrid(2);
  const lists = [cellsOf(grid), cellsOf(grid), cellsOf(grid)];
  for (const [index, list] of lists.entries()) list.splice(index, 1);
  expect([...lists, cellsOf(grid)].map((list) => list.join(''))).toEqual(['123', '023', '013', '0123']);
});

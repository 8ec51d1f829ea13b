import { expect, test } from 'vitest';
import { cellsOf, squareGrid } from '../rules/grid.ts';
import { fastRandom } from '../rules/random.ts';
import { areaAround } from './hint-area.ts';

const random = fastRandom('area');

test('an area keeps its size at the edges, and holds its cell', () => {
  const grid = squareGrid(7, 5);
  for (const cell of cellsOf(grid)) {
    const area = areaAround(grid, [cell], random);
    expect([area.length, area.includes(cell)]).toEqual([16, true]);
  }
});

test('the cell may lie anywhere in its area', () => {
  const places = Array.from({ length: 300 }, () => areaAround(squareGrid(10), [44], random).indexOf(44));
  expect(new Set(places).size).toBe(16);
});

test('an area grows around a long move, but never takes in a whole side that it need not', () => {
  const area = areaAround(squareGrid(10, 3), [11, 12, 13, 14], random);
  expect(area).toHaveLength(6 * 2);
  expect(areaAround(squareGrid(4), [0, 1], random)).toHaveLength(9);
  expect(area).toEqual(expect.arrayContaining([11, 12, 13, 14]));
});

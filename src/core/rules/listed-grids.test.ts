import { describe, expect, test } from 'vitest';
import { artLayout } from '../../ui/board/art.ts';
import { cellAfterKey, cellCentre, cellUnder, flipGrid, sizeOf } from '../../ui/board/listed.ts';
import { drawGrid } from '../wording/text-board.ts';
import {
  cellAt,
  cellName,
  cellsOf,
  columnOf,
  neighbours,
  parseCell,
  ray,
  rowOf,
  squareGrid,
  triangleGrid,
} from './grid.ts';
import { hexagonGrid, hexDirections, pointGrid, rhombusGrid } from './listed-grids.ts';

const kite = pointGrid({ Top: [1, -1], west: [0, 0], east: [2, 0], foot: [1, 2.5] }, [
  ['Top', 'west', 'foot'],
  ['Top', 'east'],
  ['west', 'east'],
  ['Top', 'foot'],
]);
const around = (grid, name) =>
  neighbours(grid, parseCell(grid, name).value).map((cell) => cellName(grid, cell));

describe.each([
  ['rhombus', rhombusGrid(5, 3)],
  ['hexagon', hexagonGrid(4)],
  ['grid of points', kite],
  ['flipped square', flipGrid(squareGrid(4, 3))],
  ['flipped triangle', flipGrid(triangleGrid(5))],
  ['flipped hexagon', flipGrid(hexagonGrid(3))],
  ['flipped grid of points', flipGrid(kite)],
])('a %s', (_, grid) => {
  test('gives each cell back from its name, its row and column, and its centre', () => {
    const layout = artLayout(grid);
    const { width, height } = sizeOf(layout);
    for (const cell of cellsOf(grid)) {
      const centre = cellCentre(grid, cell);
      expect(parseCell(grid, ` ${cellName(grid, cell).toUpperCase()}`).value).toBe(cell);
      expect(cellAt(grid, columnOf(grid, cell), rowOf(grid, cell))).toBe(cell);
      expect(cellUnder(layout, { x: centre.x + 20, y: centre.y - 20 })).toBe(cell);
      expect(Math.min(centre.x, centre.y, width - centre.x, height - centre.y)).toBeGreaterThan(43);
    }
    expect(cellUnder(layout, { x: -40, y: -40 })).toBeUndefined();
  });

  test('has neighbours that are each other’s, and is plain data', () => {
    for (const cell of cellsOf(grid))
      for (const next of neighbours(grid, cell)) expect(neighbours(grid, next)).toContain(cell);
    expect(JSON.parse(JSON.stringify(grid))).toEqual(grid);
  });

  test('lets the arrow keys reach every cell from any', () => {
    for (const start of cellsOf(grid)) {
      const reached = new Set([start]);
      for (const cell of reached)
        for (const way of ['Up', 'Down', 'Left', 'Right'])
          reached.add(cellAfterKey(grid, cell, `Arrow${way}`));
      expect([...reached].sort((one, other) => one - other)).toEqual(cellsOf(grid));
    }
  });
});

test('a hexagon has six neighbours, one cell away', () => {
  const grid = rhombusGrid(9);
  expect([around(grid, 'a1'), around(grid, 'i1'), around(grid, 'b2')]).toEqual([
    ['b1', 'a2'],
    ['h1', 'h2', 'i2'],
    ['b1', 'c1', 'a2', 'c2', 'a3', 'b3'],
  ]);
  const centre = cellCentre(grid, 40);
  for (const { x, y } of neighbours(grid, 40).map((cell) => cellCentre(grid, cell)))
    expect(Math.hypot(x - centre.x, y - centre.y)).toBeCloseTo(100);
});

test('a hexagon of hexagons has the centred hexagonal numbers of cells, and rays of its radius', () => {
  expect([1, 2, 5, 13].map((side) => cellsOf(hexagonGrid(side)).length)).toEqual([1, 7, 61, 469]);
  const grid = hexagonGrid(5);
  expect(hexDirections.map((direction) => ray(grid, parseCell(grid, 'e5').value, direction).length)).toEqual([
    4, 4, 4, 4, 4, 4,
  ]);
  expect(parseCell(grid, 'a1').refusal.code).toBe('off-board');
});

test('a point’s neighbours are those that it is linked to', () => {
  expect([around(kite, 'top'), around(kite, 'foot')]).toEqual([
    ['west', 'east', 'foot'],
    ['Top', 'west'],
  ]);
  expect(parseCell(kite, 'a1').refusal).toEqual({ code: 'off-board', text: 'a1' });
});

test('a flipped grid puts each cell where the one opposite was', () => {
  const grid = squareGrid(8);
  expect(cellCentre(flipGrid(grid), 1)).toEqual(cellCentre(grid, 62));
});

test('the terminal draws hexagons and points, with coloured marks in line', () => {
  expect(drawGrid(rhombusGrid(3), (cell) => (cell === 4 ? '\x1b[1mX\x1b[m' : '.'))).toEqual([
    ' a b c',
    '1 . . .',
    ' 2 . \x1b[1mX\x1b[m .',
    '  3 . . .',
  ]);
  expect(drawGrid(hexagonGrid(2), String)).toEqual(['  b c', ' 1 0 1', '2 2 3 4', ' 3 5 6', '    a b']);
  const mill = pointGrid({ a: [0, 0], b: [1, 0], c: [0, 1], d: [1, 1] }, [
    ['c', 'a', 'b', 'd'],
    ['a', 'd'],
  ]);
  expect(drawGrid(mill, () => '.')).toEqual(['a[.]--b[.]', '  |  \\  |', 'c[.]  d[.]']);
});

test('a list of cells is the caller’s own to change', () => {
  cellsOf(squareGrid(2)).reverse();
  neighbours(kite, 0).pop();
  expect([cellsOf(squareGrid(2)), neighbours(kite, 0)]).toEqual([
    [0, 1, 2, 3],
    [1, 2, 3],
  ]);
});

test.each([
  [() => squareGrid(27, 3), 'A grid of 27 by 3 is too large to name'],
  [() => squareGrid(3, 1000), 'too large to name'],
  [() => squareGrid(2.5), 'cannot be 2.5 by 2.5'],
  [() => squareGrid(3, Number.NaN), 'cannot be 3 by NaN'],
  [() => triangleGrid(30), 'too large to name'],
  [() => rhombusGrid(30), 'too large to name'],
  [() => hexagonGrid(14), 'too large to name'],
  [() => hexagonGrid(2.5), 'whole number from 1, not 2.5'],
  [() => pointGrid({}), 'from 1 to 1000 points, not 0'],
  [() => pointGrid({ a: [0, 0], b: [1, 0] }, ['a', 'b']), 'The link "a" must be a list of names'],
  [() => pointGrid({ a: [0, 0] }, [['a', 'z']]), 'The link a–z leads to “z”, which is no point.'],
  [() => pointGrid({ a: [0, 0] }, [['a', 'a']]), 'joins a point to itself'],
  [() => pointGrid({ a: [0, 0] }, [['a']]), 'needs two points or more'],
  [() => pointGrid({ a: [0, 0], A: [1, 0] }), '“a” and “A” differ only in case'],
  [() => pointGrid({ a: [0, 0], b: [0, 0] }), '“a” and “b” are in the same place'],
  [() => pointGrid({ a: [0, Number.NaN] }), '“a” is not at two numbers'],
  [() => pointGrid({ 'a b': [0, 0] }), '“a b” cannot be typed'],
])('a grid that cannot be played on is refused when it is made: %#', (make, message) =>
  expect(make).toThrow(message),
);

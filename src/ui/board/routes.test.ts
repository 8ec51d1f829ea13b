import { expect, test } from 'vitest';
import { chooseCell, nextCells } from './routes.ts';

const routes = [
  [1, 2],
  [1, 3, 4],
  [1, 3, 5, 9],
  [1, 6, 9],
  [7, 8],
  [7, 8, 10],
  [11, 12, 13, 11],
];

test('the next cells are the pieces that may move, and then their landings', () => {
  expect([[], [1], [1, 3]].map((begun) => nextCells(routes, begun))).toEqual([
    [1, 7, 11],
    [2, 3, 6],
    [4, 5],
  ]);
});

test.each([
  ['picks a piece up', [], 1, 'begun', [1]],
  ['puts it down again', [1], 1, 'begun', []],
  ['changes to another piece', [1, 3], 7, 'begun', [7]],
  ['makes a step', [1], 2, 'whole', [1, 2]],
  ['makes one hop of several', [1], 3, 'begun', [1, 3]],
  ['goes to an end that one route has', [1], 4, 'whole', [1, 3, 4]],
  ['waits where two routes end alike', [1], 9, 'begun', [1]],
  ['waits where the piece may hop on', [7], 8, 'begun', [7, 8]],
  ['stops there when it is chosen again', [7, 8], 8, 'whole', [7, 8]],
  ['ends a round trip where it began', [11, 12, 13], 11, 'whole', [11, 12, 13, 11]],
  ['reports a piece that cannot move', [], 2, 'illegal', [2]],
  ['reports a landing that is none', [1, 3], 8, 'illegal', [1, 3, 8]],
])('choosing a cell %s', (_, begun, cell, kind, route) =>
  expect(chooseCell(routes, begun, cell)).toEqual({ kind, route }),
);

import { describe, expect, it } from 'vitest';
import { cellName, parseCell, squareGrid } from '../rules/grid.ts';
import { pointGrid } from '../rules/listed-grids.ts';
import { ok, refuse } from '../rules/result.ts';
import { cellsOfMove } from './move-cells.ts';

const turn = { view: {}, options: {} };
const row = (...names) => pointGrid(Object.fromEntries(names.map((name, x) => [name, [x, 0]])));

/** A game that writes the cells of a move with spaces between them. */
const written = (grid, cellsIn) => ({
  formatMove: (move) =>
    cellsIn(move)
      .map((cell) => cellName(grid, cell))
      .join(' '),
  parseMove: (text) =>
    text
      .split(' ')
      .map((name) => parseCell(grid, name))
      .find((read) => !read.ok) ?? ok(null),
});

describe.each([
  ['squares', squareGrid(3)],
  ['points named by words', row('west', 'middle', 'east')],
  ['points named by numbers', row('1', '2', '3')],
  ['edges named by their ends', row('a1-b1', 'b1-c1', 'c1-d1')],
])('on %s', (_, grid) => {
  it.each([
    [2, [2]],
    [
      [0, 2, 1],
      [0, 2, 1],
    ],
    [{ kind: 'dig', cell: 1 }, [1]],
    [{ from: 2, to: 0 }, [2, 0]],
  ])('the move %j is marked unasked', (move, cells) => {
    const game = written(grid, () => cells);
    expect(cellsOfMove(game, {}, turn, move)).toEqual(cells);
  });

  it('a number that stands for two cells is not taken for one', () => {
    const game = written(grid, (move) => [Math.floor(move / 3), move % 3]);
    expect(cellsOfMove(game, {}, turn, 2)).toEqual([]);
  });
});

it('a column is not taken for a cell', () => {
  const game = { formatMove: (column) => 'ABC'[column], parseMove: () => refuse({ code: 'no-such-column' }) };
  expect(cellsOfMove(game, {}, turn, 1)).toEqual([]);
});

it.each([3, undefined, ['a1']])('a `moveCells` that gives %j is named', (given) => {
  expect(() => cellsOfMove({ id: 'dots' }, { moveCells: () => given }, turn, 1)).toThrow(
    `\`moveCells\` of dots returned ${JSON.stringify(given)}, which is not a list of cells.`,
  );
});

import { expect, test } from 'vitest';
import { cellName, cellsOf, squareGrid } from '../../core/rules/grid.ts';
import { shownName } from './names.ts';
import { turnProps } from './turning.ts';

const grid = squareGrid(3, 2);
const nameOf = (cell) => cellName(grid, cell).toUpperCase();

test('a turned board calls every cell what the game calls it', () => {
  const turned = turnProps({ grid, describe: nameOf });
  const names = cellsOf(turned.grid).map((cell) => shownName(turned.grid, cell, 1, true));
  expect(names).toEqual(['A1', 'A2', 'B1', 'B2', 'C1', 'C2']);
  expect(cellsOf(turned.grid).map(turned.describe)).toEqual(names);
});

test('the game’s cells are turned on the way in, and the board’s on the way out', () => {
  const heard = [];
  const hear = (what) => heard.push(what);
  const marks = { seat: 0, best: [1], played: [2], area: [3], values: [{ cell: 4, label: '7', heat: 1 }] };
  const turned = turnProps({ grid, marks, firstCell: 2, onChoose: hear, onAim: hear, onDrop: hear });
  expect(turned.firstCell).toBe(4);
  expect(turned.marks).toMatchObject({ best: [2], played: [4], area: [1], values: [{ cell: 3 }] });

  turned.onChoose(1);
  turned.onAim(undefined);
  turned.onDrop({ from: 2, to: 4, point: { x: 50, y: 250 } });
  expect(heard).toEqual([3, undefined, { from: 1, to: 2, point: { x: 250, y: 50 } }]);
});

test('a board that can only be read stays so', () => {
  expect(turnProps({ grid }).onChoose).toBeUndefined();
});

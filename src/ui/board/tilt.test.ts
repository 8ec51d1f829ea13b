import { expect, test } from 'vitest';
import { cellName, cellsOf, parseCell } from '../../core/rules/grid.ts';
import { rhombusGrid } from '../../core/rules/listed-grids.ts';
import { cellAfterKey, cellCentre } from './listed.ts';
import { fitsBetter, tiltOf } from './tilt.ts';

const grid = rhombusGrid(9);
const tilt = tiltOf(grid);

test('each tilted centre is the level one of the same cell', () => {
  for (const cell of cellsOf(grid)) {
    const { x, y } = cellCentre(grid, cell);
    expect(tilt.level(cellCentre(tilt.grid, cell))).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  }
});

test('the arrow keys keep to rows and columns, tilted or not', () => {
  const keys = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageUp', 'End'];
  for (const shown of [grid, tilt.grid]) {
    const reached = keys.map((key) => cellName(grid, cellAfterKey(shown, parseCell(grid, 'e5').value, key)));
    expect(reached).toEqual(['e4', 'e6', 'd5', 'f5', 'e1', 'i5']);
  }
});

test('a rhombus is tilted in an upright room only', () => {
  const tilts = (width, height) => fitsBetter(tilt.grid, grid, { width, height });
  expect([tilts(360, 440), tilts(420, 420), tilts(900, 700)]).toEqual([true, false, false]);
});

import { expect, test } from 'vitest';
import { squareGrid } from '../../core/rules/grid.ts';
import { bestFit } from './fit.ts';

const wide = { grid: squareGrid(10, 7), margin: 8 };
const upright = { width: 22, height: 28 };
const sideways = { width: 60, height: 44 };

test('a board is turned only if it may be, and only where its cells gain', () => {
  const [plain, turned] = [bestFit(wide, upright), bestFit({ ...wide, turns: true }, upright)];
  expect([plain.turned, turned.turned]).toEqual([false, true]);
  expect(turned.cell).toBeGreaterThan(1.15 * plain.cell);
  expect(bestFit({ ...wide, turns: true }, sideways).turned).toBe(false);
  expect(bestFit({ grid: squareGrid(8), margin: 8, turns: true }, upright).turned).toBe(false);
});

test('the rail stands beside the board only where it is tall enough', () => {
  const sides = [28, 29].map((railLength) => bestFit({ ...wide, turns: true, railLength }, upright).beside);
  expect(sides).toEqual([true, false]);
});

test('cells stretch until the board has the shape of its room, within their limits', () => {
  const stretchy = { ...wide, stretches: [0.75, 1.5] };
  const { shape, rail } = bestFit(stretchy, { width: 22, height: 23 });
  expect(shape).toBeCloseTo(22 / (23 - rail), 1);
  expect(bestFit(stretchy, { width: 22, height: 60 }).stretch).toBe(1.5);
  expect(bestFit(stretchy, { width: 90, height: 20 }).stretch).toBe(0.75);
  expect(bestFit(wide, upright).stretch).toBe(1);
});

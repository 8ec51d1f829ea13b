import { expect, test } from 'vitest';
import { estimateInPairs } from '../../core/bots/statistics.ts';
import { ratingsFrom, shareOf } from './results.ts';

test('a share and its error are those that the arena gives', () => {
  const arena = estimateInPairs([0, 0, 1, 0, 0, 1, 1, 0.5, 1, 1, 1, 1]);
  const { mean, stderr } = shareOf([1, 0, 2, 1, 2]);
  expect(mean).toBeCloseTo(arena.mean, 9);
  expect(stderr).toBeCloseTo(arena.stderr, 9);
});

test('a clean sweep of the level below gets a gap, and without `casual` the middle level is at 1500', () => {
  const pairings = {
    'very good easy': [0, 0, 0, 0, 5],
    'best very good': [0, 0, 5, 0, 0],
    'best easy': [0, 0, 0, 0, 2],
  };
  const { plain } = ratingsFrom({ plain: pairings }, ['easy', 'very good', 'best']);
  expect(plain['very good']).toBe(1500);
  expect(plain.easy).toBeLessThan(1100);
  expect(Math.abs(plain.best - 1500)).toBeLessThan(20);
});

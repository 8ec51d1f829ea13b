import { expect, test } from 'vitest';
import { levelsOf } from '../../src/catalogue/bots.ts';
import { findEntry } from '../../src/catalogue/entry.ts';
import { estimateInPairs } from '../../src/core/bots/statistics.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { plans } from './plans.ts';
import { ratingsFrom, readResults, shareOf } from './results.ts';

test('a share and its error are those that the arena gives', () => {
  const arena = estimateInPairs([0, 0, 1, 0, 0, 1, 1, 0.5, 1, 1, 1, 1]);
  const { mean, stderr } = shareOf([1, 0, 2, 1, 2]);
  expect(mean).toBeCloseTo(arena.mean, 9);
  expect(stderr).toBeCloseTo(arena.stderr, 9);
});

test.each(Object.keys(plans))('the ratings that ship with %s are the fit to its results', async (game) => {
  const entry = findEntry(catalogue, game);
  expect(await entry.ratings()).toEqual(ratingsFrom(readResults(game), levelsOf(entry)));
});

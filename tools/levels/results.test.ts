import { expect, test } from 'vitest';
import { levelsOf } from '../../src/catalogue/bots.ts';
import { findEntry } from '../../src/catalogue/entry.ts';
import { readResults } from '../../src/cli/rating/files.ts';
import { ratingsFrom } from '../../src/cli/rating/results.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { plans, resultsFile } from './plans.ts';

test.each(Object.keys(plans))('the ratings that ship with %s are the fit to its results', async (game) => {
  const entry = findEntry(catalogue, game);
  expect(await entry.ratings()).toEqual(ratingsFrom(readResults(resultsFile(game)), levelsOf(entry)));
});

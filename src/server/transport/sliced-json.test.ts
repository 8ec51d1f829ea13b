import { expect, test } from 'vitest';
import { slicedJson } from './sliced-json.ts';

const games = (length) => Array.from({ length }, (_, id) => ({ id, names: ['Zoé "Z"', null] }));

test.each([
  null,
  {},
  [],
  { 'a"b': undefined, list: [undefined, {}], none: null },
  ...[250, 251, 500, 777].map((length) => ({ rounds: [games(length), [], games(1)], rows: games(length) })),
])('the text is that of JSON.stringify: case %#', async (value) => {
  expect(String(await slicedJson(value))).toBe(JSON.stringify(value));
});

test.each([
  [3, false],
  [1000, true],
])('other work goes on during a list of %i: %s', async (length, expected) => {
  let hasRun = false;
  setImmediate(() => {
    hasRun = true;
  });
  await slicedJson({ rounds: [games(length)] });
  expect(hasRun).toBe(expected);
});

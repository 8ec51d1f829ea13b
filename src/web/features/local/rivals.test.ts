import { expect, test } from 'vitest';
import { withRival } from './challenge-link.ts';
import { rivalsToShow } from './rivals.ts';

const [ada, bo, cy] = [
  { name: 'Ada', score: 10 },
  { name: 'Bo', score: 30 },
  { name: 'Cy', score: 20 },
];

test('a second challenge joins the first, and one opened again becomes the latest', () => {
  expect([ada, bo, { ...ada }].reduce(withRival, [])).toEqual([bo, ada]);
  const nameless = [1, 2].map((score) => ({ name: '', score }));
  expect(nameless.reduce(withRival, [])).toEqual(nameless);
});

test('the latest challenge is shown with the best of the others', () => {
  const variant = (lower) => ({ game: { lowerScoreIsBetterIn: () => lower }, options: {} });
  expect(rivalsToShow(variant(false), [ada, bo, cy])).toEqual([cy, bo]);
  expect(rivalsToShow(variant(true), [ada, bo, cy])).toEqual([cy, ada]);
  expect(rivalsToShow(variant(false), [ada])).toEqual([ada]);
  expect(rivalsToShow(variant(false), undefined)).toEqual([]);
});

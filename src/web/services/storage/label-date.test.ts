import { expect, test } from 'vitest';
import { labelDate } from './label-date.ts';

test('a whole day is written in the language, and anything else as it stands', () => {
  expect(
    ['2024-03-05T23:00:00Z', '2024', '2024-02-31', '????-??-??'].map((date) => labelDate(date, 'ja')),
  ).toEqual(['2024年3月5日', '2024', '2024-02-31', '????-??-??']);
});

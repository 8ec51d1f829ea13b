import { expect, test } from 'vitest';
import { details, listed, sentences } from './phrases.ts';

test('sentences are parted by a space, except after a full-width mark', () => {
  expect(sentences(['Hit.', '', undefined, 'Sunk.'])).toBe('Hit. Sunk.');
  expect(sentences(['命中。', false, '撃沈！', 'B2。'])).toBe('命中。撃沈！B2。');
});

test.each([
  ['en', 'A1, B2, C3', 'D3, x, y'],
  ['de', 'A1, B2 und C3', 'D3, x, y'],
  ['ja', 'A1、B2、C3', 'D3、x、y'],
])('in %s a list has the language’s marks, and details have no “and”', (language, list, facts) => {
  expect([listed(['A1', 'B2', 'C3'], language), details(['D3', 'x', '', 'y'], language)]).toEqual([
    list,
    facts,
  ]);
});

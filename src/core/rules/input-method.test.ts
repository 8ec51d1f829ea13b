import { expect, test } from 'vitest';
import { fromInputMethod } from './input-method.ts';

test.each([
  ['ｆ５', 'f5'],
  ['あ１ーえ１', 'a1-e1'],
  ['い１０、ｊ１０', 'i10,j10'],
  ['エ３、ｱ1、絵６', 'e3,a1,e6'],
  ['Ｂ２　Ｂ４', 'B2 B4'],
  ['ｈｅｌｐ', 'help'],
  ['あいこ、ゲーム', 'あいこ、ゲーム'],
])('%s is read as %s', (typed, meant) => {
  expect(fromInputMethod(typed)).toBe(meant);
});

import { expect, test } from 'vitest';
import { CERTAIN } from './kernel.ts';
import { stagesFor } from './stages.ts';

const ending = (limits) => stagesFor(limits, 24).filter(({ depth }) => depth >= 11);

test('a search that may be cut short nears the exact score in smaller steps than one that cannot', () => {
  expect(ending({}).map(({ depth }) => depth)).toEqual([11, 24, 24]);
  for (const limits of [{ nodes: 1000 }, { ms: 10 }])
    expect(ending(limits).map(({ depth }) => depth)).toEqual([11, 12, 13, 24, 24, 24]);
});

test('only a search to the end of the game finishes without pruning', () => {
  expect(ending({ depth: 24 }).at(-1)).toEqual({ depth: 24, caution: CERTAIN });
  expect(ending({ depth: 23 }).at(-1)).toEqual({ depth: 23, caution: 0 });
});

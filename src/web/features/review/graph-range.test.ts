import { expect, test } from 'vitest';
import { graphRange } from './graph-range.ts';

test.each([
  ['a close game stays near the middle', [50, 48, 51], 50, 2, [25, 75]],
  ['a won game fills the height', [50, 100], 50, 2, [0, 100]],
  ['a lead in discs sets its own scale', [0, -4, 2], 0, 2, [-4, 4]],
  ['a score for one rises from the bottom', [30, 20], 0, 1, [0, 30]],
])('%s', (_, evaluations, even, seats, [low, high]) => {
  expect(graphRange(evaluations, even, seats)).toEqual({ low, high });
});

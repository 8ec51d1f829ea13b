import { expect, test } from 'vitest';
import { fastRandom } from '../rules/random.ts';
import { misjudge } from './misjudge.ts';
import { estimate } from './statistics.ts';

test('errs by the blur on average, to either side, and never by more than three times it', () => {
  const random = fastRandom(1);
  const seen = Array.from({ length: 10_000 }, () => misjudge(50, 4, random));
  const { mean, stderr } = estimate(seen);
  expect(mean).toBeCloseTo(50, 0);
  expect(stderr * Math.sqrt(seen.length)).toBeCloseTo(4, 1);
  expect(Math.max(...seen.map((worth) => Math.abs(worth - 50)))).toBeLessThanOrEqual(12);
});

import { expect, test } from 'vitest';
import { fitRatings } from './bradley-terry.ts';

const score = (first, second, points, games = 1000) => ({ bots: [first, second], games, points });

test('ten points to one is 400, and gaps add up along a chain', () => {
  const ratings = fitRatings([score('b', 'a', 1000, 1100), score('b', 'c', 100, 1100)], 'b');
  expect(['a', 'b', 'c'].map((bot) => Math.round(ratings.get(bot)))).toEqual([-400, 0, 400]);
});

test('where results disagree, the pairing with more games counts for more', () => {
  const chain = [score('b', 'a', 500), score('c', 'b', 500)];
  const [few, many] = [10, 1000].map((games) =>
    fitRatings([...chain, score('c', 'a', 0.9 * games, games)], 'a').get('c'),
  );
  expect(few).toBeGreaterThan(0);
  expect(many).toBeGreaterThan(10 * few);
});

test('refuses to rate a bot that never dropped a point', () => {
  expect(() => fitRatings([score('b', 'a', 600), score('c', 'b', 1000)], 'a')).toThrow('Play more games');
});

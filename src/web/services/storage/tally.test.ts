import { expect, test } from 'vitest';
import { dailyStreaks } from './streaks.ts';
import { accuracies, tallyAgainst } from './tally.ts';

/** Latest first: W a win, L a loss, D a draw, A a win with help. The player sits second. */
const against = (level, results) =>
  [...results].map((result) => ({
    seating: [{ kind: 'computer', level }, { kind: 'person' }],
    summary: {
      outcome: { winner: { L: 0, D: null, W: 1, A: 1 }[result], by: 'rules' },
      assisted: result === 'A',
      played: [1, 1],
    },
  }));

test('results are tallied by level, with assisted wins apart', () => {
  const games = [...against('beginner', 'WWLDA'), ...against('casual', 'L')];
  expect(tallyAgainst('beginner', games)).toEqual({ won: 2, lost: 1, drawn: 1, assisted: 1 });
});

test('a game that was over before its first move is no win', () => {
  const [won] = against('casual', 'W');
  expect(tallyAgainst('casual', [{ ...won, summary: { ...won.summary, played: [0, 0] } }]).won).toBe(0);
});

test.each([
  ['2027-01-02', 2],
  ['2027-01-03', 2],
  ['2027-01-04', 0],
])('on %s the daily streak is %i', (today, current) => {
  const played = (by) => (daily) => ({
    daily,
    updated: Date.parse(daily),
    summary: { outcome: { by }, played: [1] },
  });
  const dates = ['2026-12-28', '2026-12-29', '2026-12-30', '2026-12-30', '2027-01-01', '2027-01-02'];
  const games = [...dates.map(played('rules')), played('resign')('2026-12-31')];
  games.push({ ...played('rules')('2026-12-31'), updated: Date.parse('2027-01-02') });
  expect(dailyStreaks(games, today)).toEqual({ current, longest: 3 });
});

test('accuracy is the player’s own, in the order of play', () => {
  const [game] = against('casual', 'W');
  const games = [
    { ...game, updated: 9, accuracy: [99, 70] },
    game,
    { ...game, updated: 3, accuracy: [99, 50] },
  ];
  expect(accuracies(games).map(({ percent }) => percent)).toEqual([50, 70]);
});

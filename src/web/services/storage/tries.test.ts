import { expect, test, vi } from 'vitest';
import { personalBest } from './bests.ts';
import { dailyOptions, dailyTries, journeyProgress, starsOf } from './tries.ts';

vi.stubGlobal('location', { hash: '' });

const game = {
  id: 'puzzle',
  presets: { duel: { seats: 2 }, solo: { seats: 1 } },
  seats: ({ seats }) => seats,
};
let clock = 0;
function tried(score, { by = 'rules', winner = null, assisted = false, seed = 'a', ...facts } = {}) {
  return {
    id: `${++clock}`,
    record: { game: game.id, options: {}, seed, date: new Date(clock * 1000).toISOString() },
    seating: [{ kind: 'person' }],
    // Later tries were left earlier, so that only the start can order them.
    updated: 1e6 - clock,
    targets: [10, 20, 30],
    summary: { outcome: by && { by, winner }, scores: [score], played: [1], moves: 1, assisted },
    ...facts,
  };
}
const onDay = (...games) => starsOf(game, dailyTries(game, 'day', games.toReversed()));
const daily = 'day';

test('the first try counts, and a later one only adds silver', () => {
  expect(onDay(tried(20, { daily }))).toEqual({ counted: 2, best: 2 });
  expect(onDay(tried(19, { daily }), tried(30, { daily }))).toEqual({ counted: 1, best: 3 });
  expect(onDay(tried(30, { daily }), tried(0, { daily }))).toEqual({ counted: 3, best: 3 });
});

test('a try that has outlived the first stays silver, and is no personal best', () => {
  expect(onDay(tried(30, { daily, retry: true }))).toEqual({ counted: 0, best: 3 });
  expect(personalBest(game, {}, [tried(30, { retry: true })])).toBeUndefined();
});

test('help, giving up and leaving earn nothing that counts', () => {
  expect(onDay(tried(30, { daily, assisted: true }))).toEqual({ counted: 0, best: 3 });
  for (const by of ['resign', null])
    expect(onDay(tried(30, { daily, by }), tried(10, { daily }))).toEqual({ counted: 0, best: 1 });
  expect(onDay(tried(30, { daily, seating: [{ kind: 'computer' }] }))).toEqual({ counted: 0, best: 0 });
});

test('where less is better, the board must be solved', () => {
  const timed = { ...game, lowerScoreIsBetterIn: () => true };
  const targets = [30, 20, 10];
  expect(starsOf(timed, [tried(20, { targets, winner: 0 })]).best).toBe(2);
  expect(starsOf(timed, [tried(5, { targets })]).best).toBe(0);
});

test('a second try is no personal best', () => {
  expect(personalBest(game, {}, [tried(10), tried(99), tried(15, { seed: 'b' })].toReversed())).toEqual({
    score: 15,
  });
});

test('a journey goes on after the furthest star, then back to what was passed over', () => {
  const passing = (...boards) =>
    journeyProgress(
      game,
      boards.map((journey) => tried(20, { journey })),
    );
  expect(passing().next).toBe(1);
  expect(journeyProgress(game, [tried(0, { journey: 1 })]).next).toBe(1);
  expect(passing(1, 1, 5)).toMatchObject({ next: 6, total: { counted: 4, best: 4 } });
  const challenged = [2, 44].map((journey) => tried(20, { journey, challenges: [{ name: '', score: 1 }] }));
  expect(journeyProgress(game, [tried(20, { journey: 1 }), ...challenged]).next).toBe(3);
  expect(passing(1, 60).next).toBe(2);
  expect(passing(...Array.from({ length: 60 }, (_, index) => index + 1)).next).toBeUndefined();
});

test('only a preset for one makes a daily board', () => {
  expect(dailyOptions({ game }, 'day')).toBeUndefined();
  expect(dailyOptions({ game, dailyPreset: () => 'solo' }, 'day')).toBe(game.presets.solo);
});

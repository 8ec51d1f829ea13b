import { describe, expect, test } from 'vitest';
import { levelRatings, levelsOf, loadBot } from '../catalogue/bots.ts';
import { findEntry } from '../catalogue/entry.ts';
import { botPlayer } from '../core/bots/bot.ts';
import { playOut } from '../core/match/session.ts';
import { fastRandom } from '../core/rules/random.ts';
import { startMatch } from '../testing/play.ts';
import { catalogue } from './catalogue.ts';

const presetsForTwo = ({ game }) =>
  Object.keys(game.presets).filter((preset) => game.seats(game.presets[preset]) === 2);
const gamesForTwo = catalogue.filter((entry) => presetsForTwo(entry).length > 0);
const seaBattle = findEntry(catalogue, 'sea-battle');

describe.each(gamesForTwo.map((entry) => [entry.game.id, entry]))('the ladder of %s', (id, entry) => {
  const levels = levelsOf(entry);

  test('has a setting for each step, and no other', async () => {
    expect(Object.keys((await import(`./${id}/bots/ladder.ts`)).settings)).toEqual(levels);
  });

  test.each(presetsForTwo(entry))('has ratings for %s that rise, with casual at 1500', async (preset) => {
    const ratings = await levelRatings(entry, { ...entry.game.presets[preset] });
    expect(Object.keys(ratings)).toEqual(levels);
    expect(Object.values(ratings)).toEqual([...new Set(Object.values(ratings))].sort((a, b) => a - b));
    expect(ratings.casual).toBe(1500);
  });

  test.each(levels.slice(0, -1))(
    'has %s play a whole game, the same whatever time it is given',
    async (level) => {
      const bots = [await loadBot(entry, level), await loadBot(entry, 'beginner')];
      const logWith = async (ms) => {
        const players = bots.map((bot, seat) => botPlayer(entry.game, bot, { random: fastRandom(seat), ms }));
        const match = await playOut(startMatch(entry.game, { preset: presetsForTwo(entry)[0] }), players);
        expect(match.outcome.by).toBe('rules');
        return match.view('hindsight');
      };
      expect(await logWith(1)).toEqual(await logWith(5000));
    },
  );
});

test('there are no ratings for one seat, or for options that are no preset', async () => {
  const { hunt, classic } = seaBattle.game.presets;
  expect(await levelRatings(seaBattle, hunt)).toBeUndefined();
  expect(await levelRatings(seaBattle, { ...classic, size: 12 })).toBeUndefined();
  expect(await levelRatings({ game: seaBattle.game }, classic)).toBeUndefined();
});

test('a preset without ratings of its own shares those of the first', async () => {
  const [classic, highSeas, russian] = await Promise.all(
    ['classic', 'high-seas', 'russian'].map((preset) =>
      levelRatings(seaBattle, seaBattle.game.presets[preset]),
    ),
  );
  expect(highSeas).toEqual(classic);
  expect(russian).not.toEqual(classic);
});

test('an unknown level names the ones there are', async () => {
  await expect(loadBot(seaBattle, 'casual-9')).rejects.toThrow(
    `Choose from ${levelsOf(seaBattle).join(', ')}`,
  );
});

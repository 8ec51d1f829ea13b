import { expect, it, vi } from 'vitest';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { formatSwap } from '../notation.ts';
import { jewels } from '../rules.ts';
import { assess, targets } from './targets.ts';

it.each([
  ['classic', [2200, 3900, 6300]],
  ['plain', [3600, 5200, 7700]],
  ['blitz', [2200, 3900, 6300]],
])('sets the same targets for a %s board on every device', async (preset, expected) => {
  const clock = vi.spyOn(performance, 'now');
  const set = targets(startMatch(jewels, { preset }));
  expect(clock).not.toHaveBeenCalled();
  clock.mockRestore();
  expect(await set).toEqual(expected);
});

it.each([
  { moves: 1 },
  { moves: null, seconds: 10 },
  { columns: 5, rows: 5, colours: 8, moves: 2 },
  { columns: 5, rows: 12, colours: 4, specials: false, moves: 6 },
  { columns: 12, rows: 12, colours: 4, moves: 2 },
])('sets rising targets, of which the rules bear out the highest, with %o', (options) => {
  for (const seed of '123') {
    const start = startMatch(jewels, { options, seed });
    const { targets: set, games } = assess(start);
    const [one, two, three] = set;
    expect([0 < one, one < two, two < three]).toEqual([true, true, true]);
    const { swaps } = games.find(({ score }) => score >= three);
    const moves = swaps.map((swap) => formatSwap(swap, start.options));
    expect(playMoves(start, moves).state.sides[0].score).toBeGreaterThanOrEqual(three);
  }
});

it('lets no lucky cascade set a target, though most games meet it', () => {
  const { targets: set, games } = assess(startMatch(jewels, { options: { moves: 1 }, seed: '0' }));
  const lucky = games.filter(({ score }) => score >= 3 * set[2]);
  expect(lucky.length).toBeGreaterThan(games.length / 2);
});

import { expect, it, vi } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { playOut } from '../../../core/match/session.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { startMatch } from '../../../testing/play.ts';
import { readDiagram } from '../diagram.ts';
import { formatSwap } from '../notation.ts';
import { presets } from '../options.ts';
import { jewels } from '../rules.ts';
import { botWith, settings } from './ladder.ts';

// A stopped clock leaves the number of samples to the seed alone, whatever the load.
vi.useFakeTimers({ toFake: ['performance'] });

async function choice(level, diagram, movesLeft) {
  const options = { ...presets.classic, columns: 5, rows: 5 };
  const view = { options, sides: [{ jewels: readDiagram(diagram).board, score: 0, movesLeft }] };
  const bot = await botWith(settings[level]);
  return formatSwap(
    await bot.chooseMove({ seat: 0, options, view, history: [] }, { random: fastRandom(1), ms: 20 }),
    options,
  );
}

it('has `casual` take the largest first clear', async () => {
  expect(await choice('casual', 'BBCDE / CDBEF / EFADC / AACAE / DEFCD', 10)).toBe('c3-c4');
});

it('has `expert` swap two prisms on its last move', async () => {
  expect(await choice('expert', 'BBCDE / CDBEF / EFADC / AACAA / @@FCD', 1)).toBe('a5-b5');
});

it.each(Object.keys(settings))(
  'has `%s` finish every preset, and the extremes of size',
  async (level) => {
    const player = botPlayer(jewels, await botWith(settings[level]), { random: fastRandom(1), ms: 0.5 });
    const starts = [
      ...Object.keys(presets).map((preset) => ({ preset, options: { moves: 4 } })),
      { options: { columns: 12, rows: 12, colours: 4, moves: 2 } },
      { options: { columns: 5, rows: 5, colours: 8 } },
    ];
    for (const start of starts) {
      expect((await playOut(startMatch(jewels, start), [player, player])).outcome.by).toBe('rules');
    }
  },
  60_000,
);

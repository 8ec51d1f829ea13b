import { describe, expect, it, vi } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { playOut } from '../../../core/match/session.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { startMatch } from '../../../testing/play.ts';
import { reversi } from '../rules.ts';
import { botWith, settings } from './ladder.ts';

// With the clock still, only the count of nodes ends a search, also on a busy machine.
vi.useFakeTimers({ toFake: ['performance'] });

async function play(names, seed) {
  const bots = await Promise.all(names.map((name) => botWith(settings[name])));
  const players = bots.map((bot, seat) =>
    botPlayer(reversi, bot, { random: fastRandom(`${seed}/${seat}`), ms: 2 }),
  );
  return playOut(startMatch(reversi), players);
}

describe('the Reversi levels', () => {
  it.each(['club', 'strong', 'expert'])(
    '%s plays whole games from either side, and beats the beginner',
    async (level) => {
      expect((await play([level, 'beginner'], 1)).outcome.winner).toBe(0);
      expect((await play(['beginner', level], 2)).outcome.winner).toBe(1);
    },
  );

  it('play the same game from the same seed, whatever was searched in between, and others from other seeds', async () => {
    const endings = [];
    for (const seed of [1, 2, 3, 4, 5, 1]) endings.push((await play(['strong', 'club'], seed)).view(0).discs);
    expect(endings[5]).toBe(endings[0]);
    expect(new Set(endings).size).toBe(5);
  });
});

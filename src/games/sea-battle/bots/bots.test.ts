import { describe, expect, it } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { turnOf } from '../../../core/match/player.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { presets } from '../options.ts';
import { seaBattle } from '../rules.ts';
import { beginner } from './beginner.ts';
import { casual, hunter } from './casual.ts';
import { soloTrial } from './solo-trial.ts';

const FLEET = 'c3-g3 a6-d6 f6-h6 a8-c8 i9-j9';

/** Every shot that a bot comes up with in 200 tries, after its own `shots`. */
function choices(bot, shots, options) {
  const start = startMatch(seaBattle, { options: { extraShot: true, firstShot: 0, ...options } });
  const match = playMoves(start, [FLEET, FLEET, ...shots]);
  const turn = turnOf(sightOf(match, 0), 0, match.options);
  const random = fastRandom(1);
  const moves = Array.from({ length: 200 }, () => bot.chooseMove(turn, { random }));
  return [...new Set(moves)].sort((a, b) => a - b).map((move) => seaBattle.formatMove(move, match.options));
}

describe('the casual level', () => {
  it('tries the neighbours of a lone hit', () => {
    expect(choices(casual, ['e3'])).toEqual(['e2', 'd3', 'f3', 'e4']);
  });

  it('follows a line of hits', () => {
    expect(choices(casual, ['e3', 'f3'])).toEqual(['d3', 'g3']);
  });

  it('goes back to one colour of the checkerboard after a sinking', () => {
    const colours = choices(casual, ['i9', 'j9']).map(
      (name) => (name.charCodeAt(0) + Number(name.slice(1))) % 2,
    );
    expect(colours.length).toBeGreaterThan(40);
    expect(new Set(colours).size).toBe(1);
  });

  it('wastes no shot beside a wreck under no-touch', () => {
    expect(choices(casual, ['j9', 'i9'], { touching: false })).not.toContain('h9');
  });
});

describe('a hunter below the casual level', () => {
  const sound = { patience: Infinity, lines: true, checkerboard: false, careless: 0 };

  it('forgets a hit after as many misses as it has patience for', () => {
    const afterMiss = (patience) => {
      const start = startMatch(seaBattle, { options: { firstShot: 0 } });
      const match = playMoves(start, [FLEET, FLEET, 'e3', 'a1', 'e2', 'a2']);
      const turn = turnOf(sightOf(match, 0), 0, match.options);
      const random = fastRandom(1);
      const bot = hunter({ ...sound, patience });
      return new Set(Array.from({ length: 200 }, () => bot.chooseMove(turn, { random }))).size;
    };
    expect(afterMiss(2)).toBe(3);
    expect(afterMiss(1)).toBeGreaterThan(60);
  });

  it('fires all round two hits, if it does not see the line', () => {
    expect(choices(hunter({ ...sound, lines: false }), ['e3', 'f3'])).toEqual([
      'e2',
      'f2',
      'd3',
      'g3',
      'e4',
      'f4',
    ]);
  });

  it('fires beside a wreck under no-touch only if it is careless', () => {
    const firesBeside = (careless) =>
      choices(hunter({ ...sound, careless }), ['j9', 'i9'], { touching: false }).includes('h9');
    expect([0, 1].map(firesBeside)).toEqual([false, true]);
  });
});

describe('a solo trial', () => {
  it.each(Object.keys(presets))('counts the shots that sink a %s fleet', async (preset) => {
    for (const bot of [beginner, casual]) {
      const player = botPlayer(seaBattle, bot, { random: fastRandom(preset) });
      let asked = 0;
      const counted = (...turn) => ++asked && player(...turn);
      expect(await soloTrial(counted, presets[preset], seedFromText(preset))).toBe(asked);
      expect(asked).toBeGreaterThanOrEqual(17);
    }
  });
});

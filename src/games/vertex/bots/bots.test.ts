import { describe, expect, it } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { turnOf } from '../../../core/match/player.ts';
import { playOut } from '../../../core/match/session.ts';
import { sightAt } from '../../../core/match/sight.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { startMatch } from '../../../testing/play.ts';
import { heightOf, RED } from '../board.ts';
import { diagram } from '../diagram.ts';
import { afterChip, moveName, vertex } from '../rules.ts';
import { beginner, casual } from './by-habit.ts';
import { expert } from './expert.ts';
import { readOpponent } from './reading.ts';

function choice(bot, drawing, plain = 1, wild = 0, ms = 5) {
  const view = diagram(drawing, { hand: { plain, wild } });
  return moveName(bot.chooseMove({ view, seat: RED, history: [] }, { random: fastRandom(1), ms }));
}

function game(bots, seed, preset = 'duel') {
  const players = bots.map((bot) => botPlayer(vertex, bot, { random: fastRandom(seed), ms: 5 }));
  return playOut(startMatch(vertex, { preset, seed }), players);
}

const detour = `
       .
      . .
     . . .
    . . . .
   . . . . .
  R . P . . Y`;

describe('the two low levels', () => {
  it('casual passes a power by, and beginner goes for it', () => {
    expect(choice(casual, detour)).toBe('a5');
    expect(choice(beginner, detour)).toBe('b6');
  });

  it('beginner plays wild chips first, and ignores a power that it cannot reach', () => {
    expect(choice(beginner, detour, 2, 1)).toBe('*b6');
    expect(choice(beginner, '. .. ... R... PY... YY....')).toBe('a3');
  });

  it('casual keeps to its own way with a wild chip', () => {
    expect(choice(casual, '. .. ..Y .... R....', 0, 1)).toBe('*a4');
  });

  it('casual goes round a block', () => {
    expect(choice(casual, '. .. Y.. R...')).toBe('b4');
  });
});

describe('expert', () => {
  it.each([5, 50, 1000])('wins by the shortest way, with %i ms', (ms) => {
    expect(choice(expert, '. .Y ... R...', 3, 1, ms)).toBe('*a1');
  });

  it('takes a power when only a wild chip can still catch the leader', () => {
    expect(choice(expert, '. .. ... ...Y ....Y .....Y ......Y .......Y RP......Y')).toBe('b9');
  });

  it('plays the same game from the same seed', async () => {
    const [first, second] = await Promise.all([1, 2].map(() => game([expert, expert], 'again')));
    expect(first.log()).toEqual(second.log());
  });

  it.each([
    [casual, ['racer', 'planner']],
    [beginner, ['collector', 'planner']],
  ])('reads a habit from the moves it has seen, and still allows for good play', async (bot, styles) => {
    const match = await game([expert, bot], '4');
    const beliefs = readOpponent(turnOf(sightAt(match, RED, match.depth), RED, match.options));
    expect(beliefs.map(({ style }) => style)).toEqual(styles);
    expect(beliefs[0].weight + beliefs[1].weight).toBeCloseTo(1);
  });
});

describe('in summit', () => {
  /** The rows that Red has climbed once a bot has played the hand. */
  function heightAfter(bot, drawing, plain, wild, ms = 5) {
    let view = diagram(drawing, { hand: { plain, wild } }, { wildOneIn: [0, 0], hands: 'steady' });
    // A move that fits no habit, so that the expert expects good play.
    const history = [{ events: [{ code: 'placed', seat: 1, vertex: 50, wild: false }] }];
    for (let left = plain + wild; left > 0 && !vertex.outcome(view); left--)
      view = afterChip(view, bot.chooseMove({ view, seat: RED, history }, { random: fastRandom(1), ms }));
    return heightOf(view.chips, RED);
  }

  const standOff = `
            .
           . .
          . . .
         . . . .
        . R . . .
       . r . . y .
      . R . . . Y .
     . R . . . . Y .
    R R . . . . . Y Y
   R . . . . . . . . Y`;

  it('beginner climbs into a certain loss, casual into a likely one, and expert waits', () => {
    expect([beginner, casual, expert].map((bot) => heightAfter(bot, standOff, 1, 1))).toEqual([8, 7, 6]);
  });

  it('every level leaps from a chip on the fourth row to win with three', () => {
    const ladder = '. .. ... ...Y ....Y .r..y.';
    for (const bot of [beginner, casual, expert]) expect(heightAfter(bot, ladder, 2, 1)).toBe(10);
    for (const ms of [50, 1000]) expect(heightAfter(expert, ladder, 2, 1, ms)).toBe(10);
  });

  it.each([
    ['casual', 'beginner', 200, 115],
    ['expert', 'beginner', 24, 20],
  ])('%s beats %s', async (stronger, weaker, games, least) => {
    const levels = { beginner, casual, expert };
    let wins = 0;
    for (let index = 0; index < games; index++) {
      const seat = index % 2;
      const bots = [levels[stronger], levels[weaker]];
      const match = await game(seat === RED ? bots : bots.toReversed(), `ladder ${index}`, 'summit');
      wins += Number(match.outcome.winner === seat);
    }
    expect(wins).toBeGreaterThanOrEqual(least);
  });
});

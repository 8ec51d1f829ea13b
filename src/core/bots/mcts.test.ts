import { describe, expect, it } from 'vitest';
import { botNames, levelsOf, loadBot } from '../../catalogue/bots.ts';
import { catalogue } from '../../games/catalogue.ts';
import { playRandomly, startMatch, tryMove } from '../../testing/play.ts';
import { turnOf } from '../match/player.ts';
import { sightOf } from '../match/sight.ts';
import { noSecrets } from '../rules/game.ts';
import { fastRandom } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import { mctsBot } from './mcts.ts';

/** A toy game. Its state holds `movers`, and `winner` once it is over. */
const toy = (rules) => ({
  id: 'toy',
  version: 1,
  presets: { only: {} },
  seats: () => 2,
  toMove: ({ movers }) => movers,
  outcome: ({ winner }) => (winner === undefined ? null : { winner }),
  scores: ({ score }) => [score ?? 0, 0],
  formatMove: String,
  ...noSecrets,
  ...rules,
});
const then = (state, ...events) => ok({ state, events });
const coin = (random, percent) => then({ winner: random.below(100) < percent ? 0 : 1 });

/** The moves chosen by five differently seeded searches. */
function choices(game, view, { seat = 0, iterations = 1500 } = {}) {
  const bot = mctsBot(game, { iterations });
  const turn = { seat, view, options: {}, history: [] };
  return [...new Set([1, 2, 3, 4, 5].map((seed) => bot.chooseMove(turn, { random: fastRandom(seed) })))];
}

describe('mcts', () => {
  it('finds the one winning move of Nim', () => {
    const nim = toy({
      legalMoves: ({ left }) => [1, 2, 3].filter((take) => take <= left),
      play: ({ left }, take, seat) =>
        then(take === left ? { winner: seat } : { left: left - take, movers: [1 - seat] }),
    });
    expect(choices(nim, { left: 10, movers: [1] }, { seat: 1 })).toEqual([2]);
  });

  it('plans over several moves running, and answers a roll after seeing it', () => {
    // Naming the roll wins for sure, but a search blind to it would rate that at one in four.
    const game = toy({
      legalMoves: ({ roll }) => (roll === undefined ? ['roll', 'settle'] : [0, 1, 2, 3]),
      play(state, move, _, random) {
        if (move === 'settle') return coin(random, 55);
        if (move !== 'roll') return then({ winner: move === state.roll ? 0 : 1 });
        const roll = random.below(4);
        return then({ roll, movers: [0] }, { code: 'rolled', roll });
      },
    });
    expect(choices(game, { movers: [0] })).toEqual(['roll']);
  });

  it('does not peek at what `sample` draws', () => {
    const game = toy({
      view: ({ guessing }) => ({ guessing }),
      sample: (view, _, random) => ({ ...view, movers: [0], card: random.below(4) }),
      legalMoves: ({ guessing }) => (guessing ? [0, 1, 2, 3] : ['guess', 'settle']),
      play(state, move, _, random) {
        if (move === 'settle') return coin(random, 60);
        return then(
          move === 'guess' ? { ...state, guessing: true } : { winner: move === state.card ? 0 : 1 },
        );
      },
    });
    expect(choices(game, {})).toEqual(['settle']);
  });

  it('does not let a seat that moves at the same time see its secret move', () => {
    // Seat 1 wins by naming the door that seat 0 chose. The window is worse than any door, unless doors are seen.
    const doors = ['a', 'b', 'c', 'd'];
    const game = toy({
      isSecret: () => true,
      legalMoves: (_, seat) => (seat === 0 ? [...doors, 'window'] : doors),
      play({ first }, move, seat, random) {
        if (move === 'window') return coin(random, 40);
        return then(first ? { winner: Number(first === move) } : { first: move, movers: [1 - seat] });
      },
    });
    expect(choices(game, { movers: [0, 1] })).not.toContain('window');
  });

  it.each([
    [false, 'slow'],
    [true, 'quick'],
  ])('plays a lone seat for its score (lower is better: %s)', (lowerScoreIsBetter, best) => {
    const game = toy({
      seats: () => 1,
      lowerScoreIsBetter,
      legalMoves: ({ score }) => (score === 0 ? ['quick', 'slow'] : [1000, 0]),
      play: ({ score }, move) =>
        then(
          move === 'slow'
            ? { score: 4000, movers: [0] }
            : { score: move === 'quick' ? 3000 : score + move, winner: 0 },
        ),
    });
    expect(choices(game, { score: 0, movers: [0] })).toEqual([best]);
  });

  it('draws moves that are too many to list, and survives one that no longer fits', () => {
    const game = toy({
      legalMoves: () => [],
      sample: (view, _, random) => ({ ...view, limit: 1 + random.below(1000) }),
      randomMove: ({ limit }, seat, random) => random.below(seat === 0 ? 1000 : limit),
      play(state, move, seat, random) {
        if (seat === 0) return then({ ...state, bid: move, movers: [1] });
        return move < state.limit ? coin(random, state.bid / 10) : refuse({ code: 'too-high' });
      },
    });
    expect(Math.min(...choices(game, { movers: [0] }))).toBeGreaterThan(700);
  });

  it('says what is missing from a game without `sample`', async () => {
    const entry = { game: toy({ sample: undefined }) };
    await expect(loadBot(entry, 'mcts')).rejects.toThrow(/cannot play toy: its rules have no `sample`/);
    expect(levelsOf(entry)).toEqual([]);
  });

  it('plays any game by name, without being one of its levels', () => {
    const entry = { game: toy({}), bots: { easy: null } };
    expect([levelsOf(entry), botNames(entry)]).toEqual([['easy'], ['easy', 'random', 'mcts']]);
  });

  const presets = catalogue.flatMap(({ game }) =>
    Object.keys(game.presets).map((preset) => [game.id, preset, game]),
  );
  it.each(presets)('makes legal moves in %s, %s', (_, preset, game) => {
    const random = fastRandom(preset);
    for (const depth of [0, 1, 9]) {
      const match = playRandomly(startMatch(game, { preset }), random, depth);
      for (const seat of match.toMove) {
        const turn = turnOf(sightOf(match, seat), seat, match.options);
        const move = mctsBot(game, { iterations: 6 }).chooseMove(turn, { random });
        expect(tryMove(match, game.formatMove(move, match.options), seat).ok).toBe(true);
      }
    }
  });
});

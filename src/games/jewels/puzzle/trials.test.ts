import { expect, it } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { formatSwap } from '../notation.ts';
import { presets } from '../options.ts';
import { jewels } from '../rules.ts';
import { movesIn, Trials } from './trials.ts';

const care = { notices: 8, plans: true };

it.each([
  ['classic', {}, undefined],
  ['a board without specials', { ...presets.plain, moves: 10 }, undefined],
  ['a board that runs out of moves', { columns: 5, rows: 5, colours: 8 }, 'no-move'],
  ['a board that never rests', { columns: 12, rows: 12, colours: 4, moves: 25 }, 'long-cascade'],
])('scores as the rules do on %s', (_, options, reshuffle) => {
  const start = startMatch(jewels, { options });
  const { swaps, score } = new Trials(start, fastRandom(1)).play(care, 'real');
  const end = playMoves(
    start,
    swaps.map((swap) => formatSwap(swap, start.options)),
  );
  expect(end.outcome.by).toBe('rules');
  expect(end.state.sides[0].score).toBe(score);
  const causes = end.steps().flatMap(({ events }) => events.map(({ cause }) => cause));
  if (reshuffle) expect(causes).toContain(reshuffle);
});

it('chooses its first swap without knowing what will drop', () => {
  const start = startMatch(jewels, { options: { moves: 5 } });
  const otherRefills = { options: start.options, state: start.state, seed: '0'.repeat(32) };
  const [one, other] = [start, otherRefills].map((match) =>
    new Trials(match, fastRandom(1)).play(care, 'real'),
  );
  expect(one.swaps[0]).toEqual(other.swaps[0]);
  expect(one.score).not.toBe(other.score);
});

it('makes a move every three seconds against a clock, unless the moves run out first', () => {
  expect(movesIn(presets.blitz)).toBe(30);
  expect(movesIn({ ...presets.blitz, seconds: 10 })).toBe(3);
  expect(movesIn({ ...presets.blitz, moves: 12 })).toBe(12);
});

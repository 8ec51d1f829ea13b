import { expect, it, vi } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { boardOf } from '../diagram.ts';
import { loadBeam } from '../kernel/beam.ts';
import { CLEARING_BONUS, clearOut } from '../rules.ts';
import { follow } from '../solver/line.ts';
import { carelessScore, carelessTap } from './careless.ts';
import { assess, targets } from './targets.ts';

function setUp(diagram) {
  const { columns, rows, tiles } = boardOf(diagram);
  return startMatch(clearOut, { options: { columns, rows, tiles } });
}

it.each([
  ['casual', [31, 80, 1140]],
  ['standard', [170, 800, 1600]],
])('sets the same targets for a %s board, whatever the kernel did before', async (preset, expected) => {
  const start = startMatch(clearOut, { preset });
  expect(await targets(start)).toEqual(expected);
  (await loadBeam())(startMatch(clearOut, { seed: 'other' }).state.board, { goal: 'clear', width: 200 });
  const clock = vi.spyOn(performance, 'now');
  expect(await targets(start)).toEqual(expected);
  expect(clock).not.toHaveBeenCalled();
  clock.mockRestore();
});

it.each([
  { columns: 4, rows: 4, colours: 3 },
  { columns: 4, rows: 4, colours: 6, clearable: false },
  { columns: 4, rows: 16, colours: 4, slide: 'left' },
  { columns: 7, rows: 7, colours: 6, clearable: false },
])('sets targets that rise where they can, and that a line reaches, with %o', async (options) => {
  for (const seed of '12345678') {
    const start = startMatch(clearOut, { options, seed });
    const { targets: set, lines } = await assess(start);
    const [one, two, three] = set;
    if (three >= 3) expect([0 < one, one < two, two < three]).toEqual([true, true, true]);
    else expect(set).toEqual(set.toSorted());
    const scores = lines.map(({ moves }) => follow(start.state.board, moves).score);
    expect(Math.max(...scores)).toBeGreaterThanOrEqual(three);
  }
});

it('asks for nothing on a board that is stuck from the start', async () => {
  expect(await targets(setUp('0101 1010 0101 1010'))).toEqual([0, 0, 0]);
});

it('asks for no more than the one point that a board holds', async () => {
  expect(await targets(setUp('0001 1212 2121 1212'))).toEqual([1, 1, 1]);
});

it('gives a star for clearing a board that clears itself', async () => {
  const [one, , three] = await targets(setUp('0000 1111 0000 2222'));
  expect(one).toBe(CLEARING_BONUS);
  expect(three).toBeGreaterThan(CLEARING_BONUS + 4 * 4);
});

it('scores a careless game as the rules do', () => {
  for (const seed of '123456') {
    let match = startMatch(clearOut, { options: { columns: 4, rows: 5, colours: 3 }, seed });
    const expected = carelessScore(match.state.board, fastRandom(seed));
    for (const random = fastRandom(seed); !match.outcome; )
      match = playMoves(match, [clearOut.formatMove(carelessTap(match.state.board, random), match.options)]);
    expect(match.state.score).toBe(expected);
  }
});

import { expect, test } from 'vitest';
import { fastRandom } from '../../src/core/rules/random.ts';
import { clearOut } from '../../src/games/clear-out/rules.ts';
import { formatSetUp } from '../../src/games/reversi/formats/position.ts';
import { reversi } from '../../src/games/reversi/rules.ts';
import { playMoves, playRandomly, startMatch } from '../../src/testing/play.ts';
import { shell } from './command.ts';

const run = (command, input) => shell().run(command, input);
const randomGame = (seed, moves) => playRandomly(startMatch(reversi), fastRandom(seed), moves);

test('three threads solve endings to the scores that one finds', async () => {
  const endings = ['a', 'b', 'c', 'd']
    .map((seed) => randomGame(seed, 41).state)
    .map(({ discs, mover }) => formatSetUp({ discs, side: mover }))
    .join('\n');
  const [one, three] = [
    await run('solve reversi - --json', endings),
    await run('solve reversi - --json --threads 3', endings),
  ];
  expect([three.code, three.rows.length]).toEqual([0, 4]);
  expect(three.rows.map(({ score }) => score)).toEqual(one.rows.map(({ score }) => score));
});

test('a Clear-out line from two threads replays to its score', async () => {
  const start = startMatch(clearOut, { preset: 'standard' });
  const board = start.state.board.tiles.replace(/.{15}/g, '$&\n');
  const { rows } = await run('solve clear-out - --ms 1500 --threads 2 --json', board);
  expect(playMoves(start, rows[0].moves).state.score).toBe(rows[0].score);
});

test('a review on several threads keeps the moves in order, with the same exact losses', async () => {
  const game = randomGame('review', 60)
    .steps()
    .map(({ text }) => text)
    .join('');
  const exactly = async (threads) =>
    (await run(`review - --json --ms 1 --threads ${threads}`, game)).rows.map(
      ({ moveNumber, move, loss }) => [moveNumber, move, moveNumber > 46 && loss],
    );
  const alone = await exactly(1);
  expect(alone.some(([, , loss]) => loss > 0)).toBe(true);
  expect(await exactly(3)).toEqual(alone);
});

test('an engine with two threads answers, and ends with its input', async () => {
  const { code, stdout } = await run(
    'engine reversi --protocol gtp --ms 300 --threads 2',
    'play b f5\ngenmove w\n',
  );
  expect([code, stdout]).toEqual([0, expect.stringMatching(/= (d6|f6|f4)/i)]);
});

test.each(['0', '65', 'many'])('--threads %s is refused, with the range', async (threads) => {
  expect(await run(`solve reversi - --threads ${threads}`, '')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('64'),
  });
});

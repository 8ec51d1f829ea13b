import { expect, test } from 'vitest';
import { botPlayer } from '../../../core/bots/bot.ts';
import { Match } from '../../../core/match/match.ts';
import { seedFromText } from '../../../core/match/seed.ts';
import { playOut } from '../../../core/match/session.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { expert } from '../bots/expert.ts';
import { beginner, casual } from '../bots/simple.ts';
import { boardOf } from '../diagram.ts';
import { loadBeam } from '../kernel/beam.ts';
import { clearOut } from '../rules.ts';
import { readBoards } from './board-file.ts';
import { byWork } from './budget.ts';
import { bestLine } from './search.ts';
import { solver } from './solver.ts';
import { help } from './sweeper.ts';

const beam = await loadBeam();
const standard = startMatch(clearOut, { preset: 'standard' });

async function solve(text, ms = 20) {
  const solutions = [];
  for await (const solution of solver.solve(text, { ms })) solutions.push(solution);
  return solutions;
}

test('the line for a standard board replays in a match to its score', async () => {
  const [{ fields }] = await solve(standard.state.board.tiles.replace(/.{15}/g, '$&\n'));
  const match = playMoves(standard, fields.moves);
  expect([match.state.score, match.outcome.by]).toEqual([fields.score, 'rules']);
});

test('a small board is solved for good without using up the time, and one with no move scores nothing', async () => {
  const [small, stuck] = await solve('010\n010\n\n01\n10\n', 3_600_000);
  expect(small).toMatchObject({
    line: 1,
    fields: { score: 1004, moves: ['b2', 'a2'], left: 0, proven: true },
  });
  expect(stuck).toMatchObject({ line: 4, fields: { score: 0, moves: [], left: 4, proven: true } });
});

test('fixed work repeats, and a known line is never given up for a worse', async () => {
  const search = (ms, known) => bestLine(beam, standard.state.board, byWork(ms, Infinity), { known });
  const good = await search(40);
  expect(await search(40)).toEqual(good);
  expect((await search(1)).score).toBeLessThan(good.score);
  expect((await search(1, good)).score).toBe(good.score);
});

test('helpers sweep other samples, and the best line of any thread is taken', async () => {
  const sweeps = [];
  const helper = async (job) => {
    const swept = await help({ ...job, ms: Infinity });
    sweeps.push({ ...job, score: swept.line.score });
    return swept;
  };
  const { board } = standard.state;
  const { score } = await bestLine(beam, board, byWork(120, Infinity), { helpers: [helper, helper, helper] });
  const main = sweeps.slice(0, 3);
  expect(main.map((job) => job.board)).toEqual([board, board, board]);
  expect(new Set(main.map((job) => job.score)).size).toBe(3);
  expect(score).toBeGreaterThanOrEqual(Math.max(...main.map((job) => job.score)));
});

test('a line that the rules do not bear out is never returned', async () => {
  const boaster = (board, sweep) => ({ ...beam(board, sweep), line: { moves: [0], score: 5000 } });
  await expect(bestLine(boaster, boardOf('00'), byWork(1, Infinity))).rejects.toThrow('do not bear out');
});

test.each([
  '012\n120',
  '\n\nBoard 12\n0 1 2  \n1\t2\t0\n\n\n',
  '# a note\n0,1,2\n# another\n"1";"2";"0"',
  '０１２\n１２０',
  '789\n897',
  'BOARD ONE\nBGR\nGRB',
  'b g r\ng r b',
  '[[0, 1, 2],\n [1, 2, 0]]',
])('%j reads as the same board', (text) => {
  expect([...readBoards(text)].map(({ board }) => board)).toEqual([boardOf('012 120')]);
});

test.each([
  ['012\n0\n012', 2, 'This row has 1 tile, and the one above has 3.'],
  ['0'.repeat(17), 1, 'at most 16 tiles wide'],
  ['0'.repeat(100_000), 1, 'at most 16 tiles wide'],
  ['01\n'.repeat(40).trim(), 17, 'at most 16 rows'],
  ['0x2\n012', 1, '“x” is not a tile'],
  ['012\n0\u001b2', 2, 'U+001B is not a tile'],
  ['10 2 3', 1, 'separator'],
  ['0123\n3456', 2, 'at most 6 colours'],
  ['01\n.1', 2, 'hangs over a gap'],
  ['.1\n.1', 2, 'empty column'],
])('bad board %# is refused with its line, and the next is still read', (text, line, cause) => {
  expect([...readBoards(`${text}\n\n00`)]).toMatchObject([
    { line, error: expect.stringContaining(cause) },
    { board: boardOf('00') },
  ]);
});

test('each level scores more than the one below', async () => {
  const totals = [];
  for (const bot of [beginner, casual, expert()]) {
    let total = 0;
    for (const seed of ['1', '2']) {
      const player = botPlayer(clearOut, bot, { random: fastRandom(seed), ms: 1 });
      total += (await playOut(Match.start(clearOut, clearOut.presets.standard, seedFromText(seed)), [player]))
        .state.score;
    }
    totals.push(total);
  }
  expect(totals[1]).toBeGreaterThan(totals[0]);
  expect(totals[2]).toBeGreaterThan(totals[1]);
});

import { expect, test } from 'vitest';
import { shell } from './command.ts';

const obf = (squares, side) => `${squares.padEnd(64, '-')} ${side};`;

test('reversi is solved line by line, through a pass, a finished game and a bad line', async () => {
  const lines = ['% Three corners', obf('XO', 'X'), 'XO-- X', obf('XO', 'O'), '', obf('XX', 'O')];
  const { run } = shell({ 'endings.obf': Buffer.from(`\ufeff${lines.join('\r\n')}`, 'utf16le') });
  const { code, rows, stderr } = await run('solve reversi endings.obf --json');
  const effort = { nodes: expect.any(Number), ms: expect.any(Number) };
  expect(rows).toMatchObject([
    { line: 2, move: 'c1', score: 64, ...effort },
    { line: 3, error: 'endings.obf, line 3: The board has 4 squares instead of 64.' },
    { line: 4, move: 'pass', score: -64, ...effort },
    { line: 6, move: null, score: -64, ...effort },
  ]);
  expect([code, stderr]).toEqual([1, `gridhall: ${rows[1].error}\n`]);
});

test('sea-battle counts the fleets that agree with the shots, and none for an impossible history', async () => {
  const options = { size: 6, ships: [{ name: 'destroyer', length: 2 }] };
  const shot = (cell, result) => ({ cell, result });
  const histories = [
    [],
    [shot('c3', 'hit'), shot('c2', 'miss'), shot('b3', 'miss'), shot('c4', 'miss')],
    [shot('a1', 'hit'), shot('e5', 'hit')],
  ];
  const input = histories.map((shots) => JSON.stringify({ preset: 'classic', options, shots })).join('\n');
  const { code, rows } = await shell().run('solve sea-battle - --json', input);
  expect(code).toBe(0);
  expect(rows).toMatchObject([{ layouts: 60 }, { layouts: 1, best: 'd3' }, { layouts: 0, best: null }]);
  expect(rows[0].occupancy[0]).toEqual([2, 3, 3, 3, 3, 2]);
  expect(rows[1].occupancy[2]).toEqual([0, 0, 1, 1, 0, 0]);
});

test('clear-out gives the best line of each board, and refuses a ragged one with its line', async () => {
  // The 2s come first, so that the 1s join into one group of four.
  const boards = '112211\n\n12\n1\n\n12\n';
  const { code, rows } = await shell().run('solve clear-out - --ms 200 --json', boards);
  expect(rows).toMatchObject([
    { line: 1, score: 1004, moves: ['c1', 'a1'] },
    { line: 4, error: 'standard input, line 4: This row has 1 tile, and the one above has 2.' },
    { line: 6, score: 0, moves: [] },
  ]);
  expect(code).toBe(1);
});

test('without --json, each answer is a line for people', async () => {
  expect(await shell().run('solve reversi -', obf('XO', 'X'))).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^Line 1: c1 \+64 .*\n$/),
    stderr: '',
  });
});

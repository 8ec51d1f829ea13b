import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wthorGames, wthorNames } from '../../src/games/reversi/formats/test-files.ts';
import { expectOneLine, shell } from './command.ts';

const WIPE_OUT = 'e6f4e3f6g5d6e7f5c5';

test.each([
  ['replai x', 2, 'no command “replai”'],
  ['replay', 2, 'file'],
  ['replay --jsno -', 2, '--jsno'],
  ['arena chess a b', 2, '“chess”'],
  ['arena reversi casual wizard', 2, '“wizard”'],
  ['arena reversi casual', 2, 'two bots'],
  ['arena reversi casual casual --games 0', 2, '--games'],
  ['engine reversi --protocol uci', 2, 'gtp, nboard'],
  ['play', 2, 'Name a game'],
  ['play reversi --preset huge', 2, '“huge”'],
  ['play jewels --level wizard', 2, '“wizard”'],
  ['solve vertex -', 2, 'sea-battle, reversi, clear-out'],
  ['solve reversi -', 1, 'standard input: This file holds no position'],
  ['replay missing.txt', 1, 'missing.txt: There is no such file'],
  ['replay missing.txt --lang de', 1, 'missing.txt: Diese Datei gibt es nicht'],
  ['review . --lang ja', 1, '.: ファイルではなくフォルダーです'],
  ['replay .', 1, 'folder'],
  ['replay -', 1, 'standard input: This file holds no game'],
  ['play --resume', 1, 'no unfinished game'],
  ['play --join nonsense', 1, 'not a link'],
])('gridhall %s exits with %i and one line', async (args, code, text) => {
  expectOneLine(await shell().run(args), code, text);
});

describe('replay', () => {
  test('gives a row for each game, and reads on after a bad one', async () => {
    const { code, rows, stderr } = await shell().run('replay - --json', `${WIPE_OUT}\nf5d6a1\nf5\n`);
    expect(rows).toEqual([
      { game: 'reversi', over: true, scores: [13, 0] },
      { error: 'standard input: Game 2 (line 2), move 3 (a1): A disc on A1 would flip nothing.' },
      { game: 'reversi', over: false, scores: [4, 1] },
    ]);
    expect([code, stderr]).toEqual([1, `gridhall: ${rows[1].error}\n`]);
  });

  test('takes names from the files beside the games, and follows the locale', async () => {
    const files = { 'a.wtb': wthorGames(['f5']), jou: wthorNames(['???', 'Noël', 'Zoé'], 20) };
    const { code, stdout } = await shell(files, { LANG: 'fr_FR.UTF-8' }).run('replay jou a.wtb');
    expect([code, stdout]).toEqual([0, '1. Reversi\u00a0: Noël 4 – Zoé 1, inachevée (2020)\n']);
  });

  test.each(['replay -', 'replay - --json', 'review - --ms 1'])(
    '%s lets no control character of a file through',
    async (args) => {
      const file = `[Black "a\u001b[2Jb\u009b"]\n[Event "${'x'.repeat(99)}"]\n1. f5\n[Black "c"]\n1. \u0007\u001b`;
      const { stdout, stderr } = await shell().run(args, file);
      expect(stdout).toContain('[2Jb');
      expect(`${stdout}${stderr}`).not.toMatch(/[^\P{Cc}\n]/u);
    },
  );

  test('refuses a file past the limit', async () => {
    const { folder, run } = shell({ huge: '' });
    truncateSync(join(folder, 'huge'), 64_000_001);
    expectOneLine(await run('replay huge'), 1, 'limit of 64 MB');
  });

  test('stops quietly when its reader has had enough', async () => {
    const { child, done } = shell({ many: `${WIPE_OUT}\n`.repeat(50_000) }).start('replay many');
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await done).toMatchObject({ code: 0, stderr: '' });
  });
});

describe('review', () => {
  test('gives a row for each move, and none for a pass', async () => {
    const moves = ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1', 'e3'];
    const { code, rows } = await shell().run('review - --json --ms 5 --game 2', `f5\n${moves.join('')}\nf5`);
    expect(code).toBe(0);
    expect(rows.map(({ move }) => move)).toEqual(moves);
    expect(rows.map(({ seat }) => seat)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 1]);
    for (const { best, loss } of rows)
      expect([best, loss >= 0]).toEqual([expect.stringMatching(/^[a-h][1-8]$/), true]);
  });

  test('names the move that lost', async () => {
    const { stdout } = await shell().run('review - --ms 5', WIPE_OUT);
    expect(stdout).toMatch(/8\. White +f5 .* blunder +\w\d was better/);
    expect(stdout).toMatch(/Turning points: .*8\. f5/);
  });
});

test('engine leaves on quit, with its input still open', async () => {
  const { child, done } = shell().start('engine reversi --protocol gtp --ms 5');
  child.stdin.write(`${'x'.repeat(300_000)}\n1 play b f5\r\n2 genmove w\nquit\n`);
  expect(await done).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\? unknown command\n\n=1 \n\n=2 (D6|F4|F6)\n\n= \n\n$/),
  });
});

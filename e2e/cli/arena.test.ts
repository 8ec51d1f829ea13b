import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneLine, GRIDHALL, shell } from './command.ts';

const GRHINO = '/usr/games/gtp-rhino';
const against = (bot, flags) => ['arena', 'reversi', 'random', bot, ...flags.split(' ')];

test('the result does not depend on how many games are played at once', async () => {
  const results = [];
  for (const jobs of [1, 2]) {
    const { rows } = await shell().run(`arena reversi random casual --games 20 --jobs ${jobs} --json`);
    const [{ games, wins, draws, stderr, ms, cpuMs }] = rows;
    expect([wins[0] + wins[1] + draws, wins[1] > wins[0], ms.length, cpuMs[1] > 0]).toEqual([
      20,
      true,
      2,
      true,
    ]);
    results.push({ games, wins, draws, stderr });
  }
  expect(results[1]).toEqual(results[0]);
});

test('each opening is played from both seats', async () => {
  // Black's only move ends the game, and wins it.
  const openings = `XO${'-'.repeat(62)} X\n`;
  const { rows } = await shell().run(
    'arena reversi random casual --games 6 --jobs 1 --openings - --json',
    openings,
  );
  expect(rows).toMatchObject([{ wins: [3, 3], draws: 0, points: 0.5, stderr: 0 }]);
});

test.each(['clear-out', 'sea-battle'])('one bot alone is measured at %s', async (game) => {
  const [row] = (await shell().run(`arena ${game} random --games 5 --jobs 1 --json`)).rows;
  expect([row.games, row.mean > 0, row.stderr > 0]).toEqual([5, true, true]);
});

test('a bot may come from a file', async () => {
  const { run } = shell({
    'last.mjs': 'export default { chooseMove: () => 2 };',
    'empty.mjs': 'export const bot = 1;',
    'one.obf': `XO${'-'.repeat(62)} X`,
  });
  expect(
    (await run('arena reversi ./last.mjs random --games 2 --openings one.obf --json')).rows,
  ).toMatchObject([{ wins: [1, 1] }]);
  expectOneLine(
    await run('arena reversi ./last.mjs random --games 1'),
    1,
    /Game 1, .\/last.mjs: .*c1.*refused/,
  );
  expectOneLine(await run('arena reversi ./empty.mjs random --games 1'), 1, 'default export');
});

test.each(['gtp', 'nboard'])('our own engine can be entered over %s', async (protocol) => {
  const bot = `${protocol}:${GRIDHALL} engine reversi --protocol ${protocol} --ms 5`;
  const { rows } = await shell().run(against(bot, '--games 2 --jobs 1 --json'));
  expect(rows).toMatchObject([{ games: 2, cpuMs: [expect.any(Number), null] }]);
});

test('GRhino can be entered', async ({ skip }) => {
  skip(!existsSync(GRHINO), 'GRhino is not installed');
  const { run } = shell({ openings: `f5d6c3\n` });
  const { rows } = await run(against(`gtp:${GRHINO} -l 1 -b 0`, '--games 2 --openings openings --json'));
  expect(rows).toMatchObject([{ games: 2 }]);
});

test.each([
  ['gtp:echo no weights >&2; exit 3', 'stopped (exit code 3): no weights'],
  ["gtp:while read line; do printf '= a1\\n\\n'; done", '“a1”, which is illegal'],
  ['nboard@3:while sleep 0.1; do echo thinking; done', 'no answer in 2 s'],
])('an engine that fails ends the run with its cause: %s', async (bot, cause) => {
  const patience = cause.includes('no answer') ? 2 : 60;
  expectOneLine(await shell().run(against(bot, `--games 2 --patience ${patience}`)), 1, cause);
});

test('a failed run ends even if a worker misses its signal', async () => {
  const deaf = `process.on('SIGTERM', () => {}); export default { chooseMove() { throw new Error('No idea'); } };`;
  const { run } = shell({ 'deaf.mjs': deaf });
  expectOneLine(await run(against('./deaf.mjs', '--games 2 --jobs 2')), 1, 'No idea');
});

test('no engine outlives an interrupted run', async () => {
  const { folder, start } = shell();
  const { child, done } = start(against('gtp:echo $$ >> pids; exec sleep 600', '--games 2 --jobs 2'));
  const pids = () =>
    existsSync(join(folder, 'pids')) ? readFileSync(join(folder, 'pids'), 'utf8').match(/\d+/g) : [];
  await expect.poll(pids).toHaveLength(2);
  child.kill('SIGINT');
  await done;
  for (const pid of pids()) await expect.poll(() => isRunning(Number(pid))).toBe(false);
});

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing collects orphans, a dead one lingers as a zombie.
    return !existsSync('/proc/self') || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test('options change the preset, and are checked', async () => {
  const withOptions = (options) => shell().run(against('random', `--games 2 --json --options ${options}`));
  expect((await withOptions('{"handicap":{"seat":0,"corners":4}}')).rows[0].games).toBe(2);
  expect((await withOptions('{"handicap":{"seat":0,"corners":5}}')).stderr).toContain('handicap.corners');
  expect((await withOptions('[]')).stderr).toContain('Give a JSON object.');
});

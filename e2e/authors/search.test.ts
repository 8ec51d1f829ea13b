import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { recordOf } from '../../src/core/match/record.ts';
import { playMoves, startMatch } from '../../src/testing/play.ts';
import { noughtsAndCrosses } from '../../templates/game/src/rules.ts';
import { expectOneLine, shell } from '../cli/command.ts';

const program = [resolve('node_modules/tsx/dist/cli.mjs'), resolve('e2e/authors/search/cli.ts')];
const project = (files = {}) => shell(files, {}, program);
const gameFile = (game) =>
  JSON.stringify({
    ...recordOf(playMoves(startMatch(noughtsAndCrosses), 'b2 b1 a1 c3 a3 a2 c1'.split(' '))),
    game,
  });

test('`rate` fits the ladder, writes it, and plays on from the results that it kept', async () => {
  const { folder, run } = project({ 'ratings.json': '{"other": {"casual": 1500}}' });
  const flags = '--out ratings.json --results results.json --json';
  const first = await run(`rate noughts --games 4 ${flags}`);
  expect(first.rows.map(({ level }) => level)).toEqual(
    (await run('levels noughts --json')).rows.map(({ level }) => level),
  );
  expect(first.rows).toContainEqual(expect.objectContaining({ level: 'casual', rating: 1500, games: 4 }));
  expect(first.stderr).toContain('fewer than 20 games');
  // Perfect play is a draw.
  expect(first.rows.at(-1)).toMatchObject({ score: 0.5, rating: first.rows.at(-2).rating });

  const { rows } = await run(`rate noughts beginner-2 beginner-3 casual --games 60 ${flags}`);
  expect(rows.map(({ games }) => games).slice(0, 5)).toEqual([undefined, 60, 60, 60, 4]);
  expect(rows[0].rating).toBeLessThan(1500);
  expect(JSON.parse(readFileSync(join(folder, 'ratings.json'), 'utf8'))).toEqual({
    other: { casual: 1500 },
    standard: Object.fromEntries(rows.map(({ level, rating }) => [level, rating])),
  });
});

test('`review` finds the losing move of a game that has only rules', async () => {
  const { rows } = await project({ 'game.json': gameFile('noughts') }).run(
    'review game.json --ms 20000 --json',
  );
  expect(rows.filter(({ loss }) => loss > 0)).toMatchObject([
    { move: 'b1', grade: 'blunder', reason: 'After B1, the other side can force a win.' },
  ]);
});

test.each([
  ['rate noughts wizard', 2, '“wizard”'],
  ['rate noughts casual', 2, 'beginner-2 has no results yet'],
  ['rate single', 2, 'two levels or more'],
  ['rate noughts --out a.json --results ./a.json', 2, 'a file each'],
  ['rate noughts --out game.json', 1, 'not a file of ratings'],
  ['rate noughts --out nowhere/ratings.json', 1, 'nowhere/ratings.json'],
  ['rate faulty', 1, '`evaluate` of faulty threw: Oops'],
  ['arena faulty casual random --jobs 1', 1, '`evaluate` of faulty threw: Oops'],
  ['review game.json', 1, '`evaluate` of faulty threw: Oops'],
])('gridhall %s fails in one line', async (args, code, text) => {
  expectOneLine(await project({ 'game.json': gameFile('faulty') }).run(args), code, text);
});

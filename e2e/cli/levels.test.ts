import { expect, test } from 'vitest';
import { expectOneLine, shell } from './command.ts';

test('lists a ladder weakest first, with names that the arena takes', async () => {
  const { rows } = await shell().run('levels reversi --json');
  expect(rows.length).toBeGreaterThanOrEqual(14);
  expect([rows[0].level, rows[1].level, rows.at(-1).level]).toEqual(['beginner', 'beginner-2', 'expert']);
  expect(rows).toContainEqual({ level: 'casual', rating: 1500 });
  const arena = await shell().run('arena reversi casual-2 beginner-2 --games 2 --jobs 1 --json');
  expect(arena.rows).toMatchObject([{ games: 2, bots: ['casual-2', 'beginner-2'] }]);
});

test('gives ratings only where the preset has two seats', async () => {
  expect((await shell().run('levels jewels --json')).rows[0]).toEqual({ level: 'beginner' });
  expect((await shell().run('levels jewels --preset duel')).stdout).toMatch(/^casual +1500$/m);
  expect((await shell().run('levels clear-out')).stdout).toBe('beginner\ncasual\nexpert\n');
});

test.each([
  ['levels chess', '“chess”'],
  ['levels reversi --preset huge', '“huge”'],
  ['arena reversi casual-9 casual', 'casual, casual-2, casual-3'],
])('gridhall %s is refused in one line', async (args, text) => {
  expectOneLine(await shell().run(args), 2, text);
});

import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { expectOneLine, shell } from '../cli/command.ts';

test('new fills an empty repository with a project that names no path of this machine', async () => {
  const { folder, run } = shell();
  const project = join(folder, 'Jeu d’été');
  mkdirSync(join(project, '.git'), { recursive: true });
  const result = await run(['new', 'Jeu d’été']);
  expect(result).toMatchObject({ code: 0, stderr: '', stdout: expect.stringContaining("cd 'Jeu d’été'\n") });

  const { name, dependencies } = JSON.parse(readFileSync(join(project, 'package.json'), 'utf8'));
  expect(name).toBe('jeu-d-ete');
  expect(dependencies.gridhall).toMatch(/^file:vendor\/gridhall-[^/]+\.tgz$/);
  expect(existsSync(join(project, dependencies.gridhall.slice('file:'.length)))).toBe(true);
  expect(readdirSync(project)).toEqual(expect.arrayContaining(['.git', '.gitignore', 'index.html', 'src']));
});

test('new lays an example over the starter, and knows which there are', async () => {
  const { folder, run } = shell();
  expect(await run('new game --example hex')).toMatchObject({ code: 0 });
  const read = (file) => readFileSync(join(folder, 'game', file), 'utf8');
  expect(read('src/rules.ts')).toContain("id: 'hex'");
  expect(read('README.md')).toContain('play hex');
  expect(read('index.html')).toContain('<title>Hex</title>');
  expect(await run('new other --example chess')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('draughts, hex'),
  });
  expect(readdirSync(folder)).toEqual(['game']);
});

test('new overwrites nothing', async () => {
  const { folder, run } = shell({ 'README.md': 'mine' });
  expectOneLine(await run('new .'), 1, 'not empty');
  expectOneLine(await run('new README.md'), 1, 'This is a file');
  expect(readdirSync(folder)).toEqual(['README.md']);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toBe('mine');
});

test('without npm, new says so and leaves nothing behind', async () => {
  const { folder, run } = shell({}, { PATH: '' });
  expectOneLine(await run('new game'), 1, 'npm is needed');
  expect(readdirSync(folder)).toEqual([]);
});

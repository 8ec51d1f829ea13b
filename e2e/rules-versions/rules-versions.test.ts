import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../src/api/server.ts';
import { clientOf, tempFolder } from '../online/harness.ts';
import { launchShell } from '../support/chromium.ts';
import { button, result, savedGames } from '../support/play.ts';
import { gamesAt } from './games.ts';

const pages = mkdtempSync(join(tmpdir(), 'gridhall-versions-'));
let browser: Browser;

beforeAll(async () => {
  browser = await launchShell();
  for (const version of [1, 2]) {
    await build({
      configFile: false,
      logLevel: 'error',
      root: import.meta.dirname,
      define: { 'import.meta.env.RULES': version },
      build: { outDir: join(pages, `${version}`), assetsInlineLimit: 0 },
      worker: { format: 'es' },
    });
  }
});

afterAll(async () => {
  await browser.close();
  rmSync(pages, { recursive: true });
});

/** One site that is first at version 1, and after `upgrade` at version 2. */
async function site() {
  const data = tempFolder();
  let server = await startServer(gamesAt(1), { webRoot: join(pages, '1'), data });
  onTestFinished(() => server.close());
  const { url } = server;
  async function upgrade() {
    await server.close();
    server = await startServer(gamesAt(2), {
      webRoot: join(pages, '2'),
      data,
      port: Number(new URL(url).port),
    });
  }
  return { url, upgrade };
}

async function take(page, count, leftAfterReply) {
  await button(page, `Take ${count}`).click();
  await expect.poll(() => page.locator('output').textContent()).toMatch(leftAfterReply);
}

test('a saved game of version 1 opens under version 2, and is played out and replayed by its own rules', async () => {
  const { url, upgrade } = await site();
  const page = await browser.newPage({ locale: 'en-GB', reducedMotion: 'reduce' });
  await page.goto(`${url}#/new/heap`);
  await take(page, 3, /^14$/);
  await expect.poll(() => savedGames(page)).toMatchObject([{ summary: { moves: 2 } }]);
  await upgrade();
  await page.reload();

  await button(page, 'Take 4').click();
  await page.locator('.status', { hasText: 'Not allowed.' }).waitFor();
  // The level would take 4, so the generic search answers for it.
  await take(page, 3, /^(8|9|10)$/);
  while (!(await savedGames(page))[0].summary.outcome) await button(page, 'Take 1').click();
  expect(await result(page)).toMatch(/wins?$/);
  expect((await savedGames(page))[0].record.rules).toBe(1);
  await page.getByRole('link', { name: 'Review' }).click();
  await button(page, 'First move').click();
  await button(page, 'Next move').click();
  await expect.poll(() => page.locator('output').textContent()).toBe('17');

  await page.goto(`${url}#/new/heap`);
  await page.waitForURL(/#\/play\//);
  await page.locator('.status').waitFor();
  await take(page, 4, /^12$/);
});

test('a stored match of version 1 plays on, over HTTP and in the page', async () => {
  const { url, upgrade } = await site();
  const client = clientOf(url);
  const match = await client.seated({ game: 'heap' });
  await match.move(0, 0, '3');
  await upgrade();

  const page = await browser.newPage({ locale: 'en-GB' });
  await page.goto(`${url}#/online/${match.id}/seat/${match.tokens[1]}`);
  await take(page, 3, /^14$/);
  await expect.poll(() => match.get(0)).toMatchObject({ rules: 1, toMove: [0] });
  expect((await match.move(0, 1, '4')).status).toBe(422);
  expect((await match.move(0, 1, '3')).body.view.left).toBe(11);
  const fresh = await client.seated({ game: 'heap' });
  expect((await fresh.move(0, 0, '4')).body).toMatchObject({ rules: 2, view: { left: 16 } });
});

test('a record of version 1 is replayed and resumed on the command line', () => {
  const file = join(tempFolder(), 'heap.json');
  const run = (version, args, input) =>
    spawnSync(process.execPath, ['--import', 'tsx', join(import.meta.dirname, 'cli.ts'), ...args], {
      env: { RULES: version },
      encoding: 'utf8',
      input,
    });
  const saved = () => JSON.parse(readFileSync(file, 'utf8'));
  run('1', ['play', 'heap', '--save', file], '3\n');
  expect(run('2', ['replay', file, '--lang', 'it'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Mucchio'),
  });
  expect(run('2', ['play', '--resume', file, '--ms', '5'], '4\n3\n').stdout).toContain('Not allowed.');
  expect(run('2', ['arena', 'heap', 'greedy', 'greedy', '--openings', file]).stderr).toContain(
    'earlier rules',
  );
  expect(saved().rules).toBe(1);
  expect(saved().log.map(({ move }) => move)).toEqual(['3', '3', '3', expect.stringMatching(/^[123]$/)]);
});

test('a language that only the game has is spoken, with the app around it in English', async () => {
  const page = await browser.newPage({ locale: 'it-CH' });
  await page.goto((await site()).url);
  await page.getByRole('link', { name: 'Play Mucchio' }).waitFor();
  await button(page, 'Settings').click();
  expect(await page.getByRole('radio', { name: 'Italiano' }).isChecked()).toBe(true);
});

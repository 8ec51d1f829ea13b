import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { catalogue } from '../src/games/catalogue.ts';
import { appMessages, faultsMessages } from '../src/messages/compiled/index.ts';
import { forgiveNetworkErrors } from './online/devices.ts';
import { installFaults } from './support/installing.ts';
import { button, cell, matchWhen } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { startStaticHost } from './support/static-host.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

async function visitOnce() {
  const host = await startStaticHost('dist/web');
  onTestFinished(host.close);
  const page = await hall.open(host.url, { serviceWorkers: 'allow', reducedMotion: 'reduce' });
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 200_000 });
  return { host, page };
}

/** The same app with every file at a new address, as after a release that changed everything. */
function nextVersion() {
  const folder = mkdtempSync(join(tmpdir(), 'gridhall-next-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('dist/web', folder, { recursive: true });
  renameSync(join(folder, 'assets'), join(folder, 'next'));
  for (const file of ['index.html', 'sw.js'].map((name) => join(folder, name))) {
    writeFileSync(
      file,
      readFileSync(file, 'utf8')
        .replaceAll('assets/', 'next/')
        .replace(/[0-9a-f]{64}/g, 'next'),
    );
  }
  return folder;
}

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const version = (page) => page.locator('script[type=module]').getAttribute('src');

test('after one visit, every game, level, hint and review works with the network gone', async () => {
  const { host, page } = await visitOnce();
  await page.getByText('Ready to play offline.').waitFor();
  host.close();
  await page.context().setOffline(true);
  await page.reload();

  for (const entry of catalogue) {
    const { id } = entry.game;
    const match = underWay(entry);
    const levels = Object.keys(entry.bots);
    await page.goto(`${host.url}#/new/${id}`);
    await page.waitForURL(/#\/play/);
    await page.locator('.frame h1', { hasText: (await entry.caption.en()).title }).waitFor();
    await store(page, [
      savedAs(`hint-${id}`, match, [person, computer(levels[0])]),
      savedAs(`over-${id}`, resigned(match), [person, computer(levels[0])]),
      ...levels.map((level) => savedAs(`${level}-${id}`, match, [computer(level), computer(level)])),
    ]);
    for (const level of levels) {
      await page.goto(`${host.url}#/play/${level}-${id}`);
      await matchWhen(page, (now) => now.depth > match.depth);
    }
    await page.goto(`${host.url}#/play/hint-${id}`);
    await page.locator('.player b', { hasText: 'You' }).waitFor();
    await button(page, 'Hint').click();
    await button(page, 'Show').click();
    expect(await page.locator('.status').textContent()).toMatch(/^Try /);
    await page.goto(`${host.url}#/review/over-${id}`);
    await expect
      .poll(() => page.locator('.summary').textContent(), { timeout: 100_000 })
      .toContain('% accuracy');
  }
}, 900_000);

test('after one visit, puzzles that were never opened are there with the network gone', async () => {
  const { host, page } = await visitOnce();
  await page.getByText('Ready to play offline.').waitFor();
  host.close();
  await page.context().setOffline(true);
  await page.reload();

  await page.goto(`${host.url}#/puzzles/reversi/daily`);
  await page.getByText('Find the one right move.').first().waitFor();
  await button(page, 'Answer').click();
  await page.goto(`${host.url}#/puzzles/reversi`);
  await expect.poll(() => page.locator('body').textContent()).toContain('0 of 2,100 solved');
});

test('an update waits through a game, its reload and its hint, and comes in the hall', async () => {
  const { host, page } = await visitOnce();
  await page.getByRole('link', { name: 'Play Reversi' }).click();
  await cell(page, 'd3').click();
  const game = page.url();

  host.folder = nextVersion();
  await comeBack(page);
  const waiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  await expect.poll(waiting, { timeout: 200_000 }).toBe(true);

  const other = await page.context().newPage();
  await other.goto(host.url);
  await other.waitForTimeout(6000);
  await other.close();
  await page.reload();
  await matchWhen(page, (match) => match.depth === 2);
  await button(page, 'Hint').click();
  await button(page, 'Show').waitFor();
  expect([await version(page), await waiting()]).toEqual([expect.stringContaining('assets/'), true]);

  await page.goto(`${host.url}#/`);
  await expect.poll(() => version(page), { timeout: 120_000 }).toContain('next/');
  await page.goto(game);
  await expect.poll(() => page.locator('.move-text').count()).toBe(2);
});

test('a language is fetched only once it is chosen, and then works offline, also after an update', async () => {
  const { host, page } = await visitOnce();
  const fetched = () => [
    ...new Set(host.asked.flatMap((name) => /\.(\w\w)\.(js|webmanifest)$/.exec(name)?.[1] ?? [])),
  ];
  await page.getByText('Ready to play offline.').waitFor();
  expect(fetched()).toEqual(['en']);

  const [app, faults] = [await appMessages.ja(), await faultsMessages.ja()];
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '日本語' }).click();
  await page.getByText(app.hall.readyOffline).waitFor();
  expect(fetched()).toEqual(['en', 'ja']);

  host.folder = nextVersion();
  await comeBack(page);
  await expect.poll(() => version(page), { timeout: 200_000 }).toContain('next/');
  expect(fetched()).toEqual(['en', 'ja']);
  host.close();
  await page.context().setOffline(true);
  await page.reload();
  const manifest = await page.evaluate(async () =>
    (await fetch(document.querySelector('[rel=manifest]').href)).json(),
  );
  expect([await page.locator('html').getAttribute('lang'), manifest.lang]).toEqual(['ja', 'ja']);
  for (const { game, lesson } of catalogue) {
    await page.goto(`${host.url}#/learn/${game.id}`);
    expect(await page.locator('.lesson-words').textContent()).toBe((await lesson.ja()).steps[0].say);
  }

  // A language that never came must not shut the player out: neither by a choice, nor by the browser's setting.
  await page.goto(`${host.url}#/`);
  await button(page, app.settings.title).click();
  await page.getByRole('radio', { name: 'Deutsch' }).click();
  await page.getByRole('alert').getByText(faults.checkNetwork).waitFor();
  expect(await page.getByRole('radio', { name: '日本語' }).isChecked()).toBe(true);
  await page.evaluate(() => localStorage.setItem('gridhall.language', 'es'));
  await page.reload();
  await page.getByRole('link', { name: 'Play Reversi' }).waitFor();
  forgiveNetworkErrors(hall);
}, 900_000);

test('a first download that was cut short is made again when the player comes back', async () => {
  const partial = mkdtempSync(join(tmpdir(), 'gridhall-partial-'));
  onTestFinished(() => rmSync(partial, { recursive: true }));
  cpSync('dist/web', partial, { recursive: true, filter: (file) => !file.endsWith('.wasm') });
  const host = await startStaticHost(partial);
  onTestFinished(host.close);
  const context = await hall.browser.newContext();
  const page = await context.newPage();
  await Promise.all([context.waitForEvent('serviceworker', { timeout: 120_000 }), page.goto(host.url)]);
  const registered = () =>
    page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));
  await expect.poll(registered, { timeout: 120_000 }).toBe(false);

  host.folder = 'dist/web';
  await comeBack(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { timeout: 200_000 });
});

test('the page can be installed, and on a static host it offers no online play', async () => {
  const { host, page } = await visitOnce();
  expect(await installFaults(host.url)).toEqual([]);
  expect(await installFaults(`${host.url}icon.svg`)).toContain('no-manifest');
  await page.goto(`${host.url}#/game/reversi`);
  await page.getByRole('radio', { name: 'Friend here' }).waitFor();
  expect(await page.getByRole('radio', { name: 'By link' }).count()).toBe(0);
});

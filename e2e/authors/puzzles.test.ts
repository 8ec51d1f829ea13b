import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Match } from '../../src/core/match/match.ts';
import { cellName, cellsOf } from '../../src/core/rules/grid.ts';
import { audit } from '../support/audit.ts';
import { phone } from '../support/hall.ts';
import { button, cell, loaded, result, savedGames, scrolls } from '../support/play.ts';
import { useHall } from '../support/suite.ts';
import { grid, mines } from './boards/mines.ts';
import { serveBoards } from './boards/serve.ts';

const hall = useHall();
let project: Awaited<ReturnType<typeof serveBoards>>;
beforeAll(async () => {
  project = await serveBoards();
});
afterAll(() => project?.close());

/** The clock is wound on by hours, beside which the test's own time is nothing. */
const HOUR = 3_600_000;
const hoursIn = (text) => Math.floor(Number(/(\d+):\d\d/.exec(text)[1]) / 60);
const clock = async (page) => hoursIn(await page.getByRole('timer').textContent());
const card = (page) => page.locator('.result').textContent();

async function open(address = '') {
  const page = await hall.open(project.url, { ...phone, reducedMotion: 'reduce' });
  // In the morning, so that the hours wound on stay within the day.
  await page.clock.install({ time: '2027-03-04T06:00:00Z' });
  await page.goto(new URL(address, project.url).href);
  return page;
}

async function dealt(page) {
  await page.locator('.stage [aria-readonly=false]').waitFor();
  await loaded(page);
  const { record } = (await savedGames(page)).find(({ id }) => page.url().includes(id));
  return Match.start(mines, record.options, record.seed).stateAt(0).mines;
}

async function solve(page, hours) {
  const laid = await dealt(page);
  await page.clock.fastForward(hours * HOUR);
  for (const safe of cellsOf(grid).filter((at) => !laid.includes(at))) {
    const target = cell(page, cellName(grid, safe));
    if (!(await target.getAttribute('aria-label')).endsWith('covered')) continue;
    await target.tap();
    await expect.poll(() => target.getAttribute('aria-label')).not.toMatch(/covered/);
  }
  expect(await result(page)).toBe('Solved');
}

async function playAgain(page) {
  await button(page, 'Play again').click();
  await page.locator('.result').waitFor({ state: 'detached' });
}

test('the clock counts up, outlasts a reload, and stands still while the game is hidden or closed', async () => {
  const page = await open('#/new/mines');
  await dealt(page);
  await page.clock.fastForward(HOUR);
  await expect.poll(() => clock(page)).toBe(1);
  await page.reload();
  expect(await clock(page)).toBe(1);

  const hide = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await hide(true);
  await page.clock.fastForward(HOUR);
  await hide(false);

  const game = page.url();
  await page.goto(`${project.url}#/`);
  await page.locator('.hall').waitFor();
  await page.clock.fastForward(HOUR);
  await page.goto(game);
  await solve(page, 1);
  expect([await clock(page), hoursIn(await card(page))]).toEqual([2, 2]);
});

test('the fastest solve is the best, and a failure is none', async () => {
  const page = await open('#/new/mines');
  await solve(page, 3);
  await audit(page, 'solved');
  expect(await scrolls(page)).toBe(false);

  await playAgain(page);
  const [mine] = await dealt(page);
  await page.locator('.player', { hasText: /Your best: 18\d:/ }).waitFor();
  await cell(page, cellName(grid, mine)).tap();
  expect(await result(page)).toBe('Not solved');
  expect(hall.errors.splice(0)).toEqual(['mines has no message for “exploded”. Add it to `text.en.events`.']);

  await playAgain(page);
  await solve(page, 4);
  expect(await card(page)).toMatch(/Your best: 18\d:/);
  await playAgain(page);
  await solve(page, 2);
  expect(await card(page)).toContain('A new personal best');
  await page.goto(`${project.url}#/progress`);
  await page.getByText(/^12\d:\d\d$/).waitFor();
});

test('the daily board is the same for everyone, and its time goes to a friend as a challenge', async () => {
  const first = await open();
  await first.locator('a[href^="#/daily/mines"]').tap();
  const laid = await dealt(first);
  await solve(first, 2);
  await button(first, 'Share').click();
  const [link] = /http\S+challenge\S+/.exec(await first.locator('dialog textarea').inputValue());
  await first.goto(`${project.url}#/`);
  await first.locator('a[href^="#/daily/mines"]', { hasText: 'Solved' }).waitFor();
  await first.goto(`${project.url}#/calendar`);
  await first.getByRole('radio', { name: /1 solved/ }).waitFor();
  await audit(first, 'calendar');

  const friend = await open(link);
  expect(await dealt(friend)).toEqual(laid);
  await friend.locator('.player', { hasText: /Friend.*12\d:/ }).waitFor();
  await solve(friend, 1);
  expect(await card(friend)).toMatch(/Ahead of .*Friend.*, who had 12\d:/);
});

test('an export with a time to beat keeps opening', async () => {
  const file = 'e2e/golden/export-1-times.json';
  const { games } = JSON.parse(readFileSync(file, 'utf8'));
  const page = await open('#/games');
  await page.locator('input[type=file]').setInputFiles(file);
  await page.locator('.game-row', { hasText: /60:03.*Solved/ }).waitFor();
  await page.goto(`${project.url}#/play/${games[0].id}`);
  expect(await card(page)).toMatch(/Solvedin 60:03.*who had 120:02/);
  expect(await savedGames(page)).toEqual(games);
});

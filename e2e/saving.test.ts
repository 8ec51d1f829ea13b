import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { button, cell, matchWhen, result, savedGames, savedMatch, startFromIntro } from './support/play.ts';
import { store } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const golden = (name) => readFileSync(new URL(`./golden/${name}`, import.meta.url), 'utf8');
const listed = (page) => page.locator('.move-text').allInnerTexts();
const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'games.json', mimeType: 'text/plain', buffer: Buffer.from(text) });

async function betweenFriends(...squares) {
  const page = await hall.open('#/game/reversi');
  await startFromIntro(page, 'Friend here');
  for (const square of squares) await cell(page, square).click();
  await matchWhen(page, (match) => match.depth === squares.length);
  return page;
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a reload in mid-game resumes it, and the computer goes on', async () => {
  const page = await hall.open('#/new/reversi');
  await cell(page, 'd3').click();
  await matchWhen(page, (match) => match.depth > 0);
  await page.reload();
  await expect.poll(() => listed(page)).toEqual(['D3', expect.any(String)]);
  await matchWhen(page, (match) => match.depth === 2);
  await page.goto(hall.url);
  await page.getByRole('link', { name: /Against Beginner · 2 moves/ }).click();
  await button(page, 'Undo').click();
  expect(await matchWhen(page, (match) => match.depth === 0)).toMatchObject({ assisted: true, toMove: [0] });
});

test('a second tab follows the first', async () => {
  const first = await betweenFriends('d3');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await cell(second, 'c3').click();
  await expect.poll(() => listed(first)).toEqual(['D3', 'C3']);
});

test('a tab that missed the other’s move does not overwrite it', async () => {
  const first = await betweenFriends('d3');
  const deaf = await first.context().newPage();
  await deaf.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await deaf.goto(first.url());
  await cell(deaf, 'c5').waitFor();
  await cell(first, 'c3').click();
  await matchWhen(first, (match) => match.depth === 2);
  await cell(deaf, 'c5').click();
  await expect.poll(() => deaf.locator('[role=log]').textContent()).toContain('moved on in another tab');
  await expect.poll(() => listed(deaf)).toEqual(['D3', 'C3']);
  expect((await savedMatch(first)).steps().map((step) => step.text)).toEqual(['d3', 'c3']);
});

test.each([
  ['full', 'IDBObjectStore', 'put'],
  ['blocked', 'IDBFactory', 'open'],
])('with storage %s, play goes on and the player is told', async (_, owner, method) => {
  const page = await (await hall.open()).context().newPage();
  await page.addInitScript(
    `${owner}.prototype.${method} = Storage.prototype.setItem = () => { throw new DOMException('No room'); }`,
  );
  await page.goto(`${hall.url}#/new/reversi`);
  await cell(page, 'd3').click();
  await expect.poll(() => listed(page)).toHaveLength(2);
  expect(await page.getByRole('alert').textContent()).toContain('not being saved');
});

test('damaged and newer saved games get a message, are kept, and leave the others alone', async () => {
  const page = await betweenFriends('d3');
  const [good] = await savedGames(page);
  const illegal = {
    ...good,
    id: 'illegal',
    record: { ...good.record, log: [{ ...good.record.log[0], move: 'a1' }] },
  };
  await store(page, [
    illegal,
    { ...good, id: 'newer', record: { ...good.record, gridhall: 9 } },
    { id: 'rubble' },
  ]);
  for (const [id, message] of [
    ['illegal', 'Entry 1 (a1) cannot be played. A disc on A1 would flip nothing.'],
    ['newer', 'from a newer Gridhall'],
    ['rubble', 'damaged'],
  ]) {
    await page.goto(`${hall.url}#/play/${id}`);
    await expect.poll(() => page.locator('main').textContent()).toContain(message);
  }
  await page.goto(`${hall.url}#/games`);
  await page.locator(`a[href="#/play/${good.id}"]`).click();
  await expect.poll(() => listed(page)).toEqual(['D3']);
  expect(await savedGames(page)).toHaveLength(4);
});

test('a finished game is exported, then imported and stepped through on another device', async () => {
  const page = await betweenFriends('d3', 'c3');
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  expect(await result(page)).toBe('White wins');
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('.graph').waitFor();
  await button(page, 'Menu').click();
  await button(page, 'Share and export').click();
  const record = await downloaded(page, 'Gridhall record');

  const other = await hall.open('#/games');
  await upload(other, record);
  await expect.poll(() => listed(other)).toEqual(['D3', 'C3']);
  await other.keyboard.press('ArrowLeft');
  await expect.poll(() => cell(other, 'c3').getAttribute('aria-label')).toMatch(/legal/);
});

test('an export of everything adds what is missing, once, and drops no move', async () => {
  const page = await betweenFriends('d3');
  await page.goto(`${hall.url}#/games`);
  const backup = await downloaded(page, 'Export all');
  const longer = JSON.parse(backup);
  longer.games[0].record.log.push({ kind: 'move', seat: 1, at: 9e6, move: 'c5' });

  const other = await hall.open('#/games');
  for (const [file, message, lengths] of [
    [backup, '1 game added, 0 already here.', [1]],
    [backup, '0 games added, 1 already here.', [1]],
    [JSON.stringify(longer), '0 games added, 1 brought up to date, 0 already here.', [2]],
    [JSON.stringify(longer), '0 games added, 1 already here.', [2]],
  ]) {
    await upload(other, file);
    await expect.poll(() => other.locator('[role=log] p').last().textContent()).toBe(message);
    expect((await savedGames(other)).map(({ record }) => record.log.length).sort()).toEqual(lengths);
  }
});

test('a game that was dealt and left at once is not exported', async () => {
  const page = await hall.open('#/new/vertex');
  await page.goto(`${hall.url}#/games`);
  await button(page, 'Export all').waitFor();
  expect(await button(page, 'Export all').isDisabled()).toBe(true);
  await page.goto(`${hall.url}#/new/reversi`);
  await cell(page, 'd3').click();
  await matchWhen(page, (match) => match.depth > 0);
  await page.goto(`${hall.url}#/games`);
  const { games } = JSON.parse(await downloaded(page, 'Export all'));
  expect(games.map(({ record }) => record.game)).toEqual(['reversi']);
});

test('version 1 of the browser’s storage, the export, the share link and the board link still open', async () => {
  const page = await hall.open();
  const [saved] = JSON.parse(golden('export-1.json')).games;
  await store(page, [saved]);
  await page.goto(`${hall.url}#/play/${saved.id}`);
  await expect.poll(() => listed(page)).toEqual(['D3', 'C3']);

  const other = await hall.open('#/games');
  await upload(other, golden('export-1.json'));
  await expect.poll(() => savedGames(other)).toEqual([saved]);

  const [shared, board] = golden('links-1.txt').split('\n');
  await other.goto(hall.url + shared);
  await expect.poll(() => listed(other)).toEqual(['D3', 'C3']);
  await other.goto(hall.url + board);
  await other.waitForURL(/#\/play/);
  expect(await savedMatch(other)).toMatchObject({ seed: board.split('/')[4], options: { columns: 6 } });
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { phone } from './support/hall.ts';
import { button, cell, matchWhen, result, savedGames, startFromIntro } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const inSheet = (page, name) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const current = (page, name) => page.locator('.hall-profile').getByRole('button', { name, exact: true });

async function addPlayer(page, from, name) {
  await current(page, from).tap();
  await page.getByRole('textbox', { name: 'New player' }).fill(name);
  await inSheet(page, 'Add').tap();
  await current(page, name).waitFor();
}

test('what is stored becomes the first player’s, and two taps switch between players', async () => {
  const page = await hall.open('#/new/reversi', phone);
  await cell(page, 'f5').tap();
  await matchWhen(page, (match) => match.depth > 0);
  await page.goto(`${hall.url}#/`);
  await addPlayer(page, 'Players', '<b>Blue');
  await page.locator('.unfinished-games').waitFor({ state: 'detached' });
  await page.reload();
  await current(page, '<b>Blue').tap();
  await inSheet(page, 'Player 1').waitFor();
  await audit(page, 'players');
  await inSheet(page, 'Player 1').tap();
  await page.locator('.unfinished-games').waitFor();

  await current(page, 'Player 1').tap();
  await inSheet(page, 'Rename or remove Player 1').tap();
  await inSheet(page, 'Remove').tap();
  await page.getByText('Their 1 game is deleted too').waitFor();
  await inSheet(page, 'Remove').tap();
  await current(page, '<b>Blue').waitFor();
  expect(await savedGames(page)).toEqual([]);
});

test('a game between two players carries their names, into a rematch and into both their lists', async () => {
  const page = await hall.open('', phone);
  await addPlayer(page, 'Players', 'Blue');
  await page.getByRole('link', { name: 'Play a friend: Reversi' }).tap();
  await startFromIntro(page, 'Player 1');
  const names = () => page.locator('.player b').allTextContents();
  expect(await names()).toEqual(['Blue', 'Player 1']);
  await cell(page, 'f5').tap();
  await button(page, 'Resign').tap();
  await inSheet(page, 'Resign').tap();
  expect(await result(page)).toBe('Blue wins');
  await button(page, 'Rematch').tap();
  await expect.poll(names).toEqual(['Player 1', 'Blue']);

  const rows = async () => {
    await page.goto(`${hall.url}#/games`);
    return page.locator('.game-row').innerText();
  };
  expect(await rows()).toMatch(/Blue – Player 1.*Won/s);
  await page.goto(`${hall.url}#/`);
  await current(page, 'Blue').tap();
  await inSheet(page, 'Player 1').tap();
  await current(page, 'Player 1').waitFor();
  expect(await rows()).toMatch(/Blue – Player 1.*Lost/s);
});

test('an export with players, ratings and a clock keeps opening', async () => {
  const file = 'e2e/golden/export-1-players.json';
  const page = await hall.open('#/games', phone);
  await page.locator('input[type=file]').setInputFiles(file);
  await expect
    .poll(() => savedGames(page))
    .toEqual(expect.arrayContaining(JSON.parse(readFileSync(file, 'utf8')).games));
  await page.goto(`${hall.url}#/`);
  await current(page, 'Red').tap();
  await inSheet(page, 'Blue').tap();
  await current(page, 'Blue').waitFor();
  await page.goto(`${hall.url}#/progress`);
  await page.getByRole('img', { name: '1500, 1265' }).waitFor();
});

test('a tab keeps its player when another tab switches', async () => {
  const page = await hall.open('', phone);
  await addPlayer(page, 'Players', 'Blue');
  const other = await page.context().newPage();
  await other.goto(hall.url);
  await current(other, 'Blue').tap();
  await inSheet(other, 'Player 1').tap();
  await current(other, 'Player 1').waitFor();
  await page.getByRole('link', { name: 'Your progress' }).tap();
  expect(await page.locator('.page-owner').textContent()).toBe('Blue');
});

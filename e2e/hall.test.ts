import { expect, test } from 'vitest';
import { findEntry } from '../src/catalogue/entry.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { desktop, phone } from './support/hall.ts';
import { button, savedGames } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const reversi = findEntry(catalogue, 'reversi');
const focused = (page) => page.evaluate(() => document.activeElement.getAttribute('href'));

/** Games `g0`, `g1` and so on, latest first. Black resigns a finished one. */
async function withGames(count, { over, seating = [person, computer('beginner')], device = desktop } = {}) {
  const page = await hall.open('', device);
  const match = over ? resigned(underWay(reversi)) : underWay(reversi);
  const now = Date.now();
  const games = Array.from({ length: count }, (_, index) => ({
    ...savedAs(`g${index}`, match, seating),
    updated: now - index,
    accuracy: [50, 80 - index],
  }));
  await store(page, games);
  await page.reload();
  return page;
}

test('the hall says how many unfinished games it leaves out', async () => {
  const page = await withGames(5);
  await page.getByRole('link', { name: '2 more games' }).click();
  await expect.poll(() => page.locator('.game-row').count()).toBe(5);
});

test('Back returns to the link that was followed, at the same scroll position', async () => {
  const page = await withGames(30);
  await page.getByRole('link', { name: 'Your games' }).click();
  const link = page.locator('a[href="#/play/g25"]');
  await link.focus();
  const scroll = await page.evaluate(() => scrollY);
  expect(scroll).toBeGreaterThan(0);
  await page.keyboard.press('Enter');
  await page.locator('.stage').waitFor();
  await page.keyboard.press('Escape');
  await expect.poll(() => focused(page)).toBe('#/play/g25');
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
});

test('saved games are found by year, and deleting one hands the focus to the next', async () => {
  const page = await withGames(9);
  await page.getByRole('link', { name: 'Your games' }).click();
  const [{ updated }] = await savedGames(page);
  await page.getByRole('textbox').fill(`unfinished ${new Date(updated).getFullYear()}`);
  await page.locator('[data-game=g3]').getByRole('button').press('Enter');
  await page.keyboard.press('Tab');
  await button(page, 'Delete').press('Enter');
  await expect.poll(() => focused(page)).toBe('#/play/g4');
  expect(await page.locator('.game-row').count()).toBe(8);
});

test('the settings stay open through a change of language, and the browser’s bars follow the theme', async () => {
  const page = await hall.open();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'English' }).press('ArrowRight');
  await page.getByRole('dialog', { name: 'Ajustes' }).waitFor();
  expect(await page.locator('.choice:has(:focus)').textContent()).toBe('Español');
  await page.getByRole('radio', { name: 'Oscuro' }).check();
  const barColour = () =>
    page
      .locator('meta[name=theme-color]')
      .evaluateAll((colours) => colours.find(({ media }) => matchMedia(media).matches).content);
  await expect.poll(barColour).toBe('#14171d');
  await page.keyboard.press('Escape');
  await page.locator('h1:focus').waitFor();
});

test('the record of play counts in French, and gives the latest accuracy', async () => {
  const device = { ...phone, locale: 'fr-FR' };
  const page = await withGames(3, { over: true, seating: [computer('beginner'), person], device });
  await page.getByRole('link', { name: 'Vos progrès' }).tap();
  await page.locator('.chart').first().waitFor();
  expect(await page.locator('.figures dd').allTextContents()).toEqual(['3', '0 jour', '0 jour']);
  expect(await page.locator('.chart figcaption').last().textContent()).toMatch(/Dernière\s: 80\s%/);
});

import { expect, test } from 'vitest';
import { catalogue } from '../src/games/catalogue.ts';
import { audit } from './support/audit.ts';
import { desktop, phone } from './support/hall.ts';
import { announced, button, scrolls } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

async function visit(page, fragment, ready) {
  await page.goto(hall.url + fragment);
  await page.locator(ready).first().waitFor({ timeout: 100_000 });
}

async function withSamples(entry, device) {
  const page = await hall.open('', { ...device, reducedMotion: 'reduce' });
  const seating = [person, computer('beginner')];
  await store(page, [
    savedAs('live', underWay(entry), seating),
    savedAs('over', resigned(underWay(entry)), seating),
  ]);
  return page;
}

test.each(catalogue.map((entry, index) => [entry.game.id, entry, [desktop, phone][index % 2]]))(
  'axe finds nothing on the screens of %s',
  async (id, entry, device) => {
    const page = await withSamples(entry, device);
    await visit(page, `#/game/${id}`, '.intro');
    for (const more of await page.getByText('More options').all()) await more.click();
    await audit(page, 'intro');
    await visit(page, `#/new/${id}`, '.status');
    await audit(page, 'start');
    await visit(page, `#/learn/${id}`, '.lesson-words');
    await audit(page, 'lesson');
    await visit(page, '#/play/live', '.status');
    await audit(page, 'play');
    await visit(page, '#/play/over', '.result');
    await audit(page, 'result');
    await visit(page, '#/review/over', '.turning-points');
    await button(page, 'Previous move').click();
    await audit(page, 'review');
  },
  900_000,
);

test('axe finds nothing on the screens that all games share', async () => {
  const page = await withSamples(catalogue[1], phone);
  await visit(page, '#/review/over', '.turning-points');
  await button(page, 'Summary').click();
  await page.locator('dialog .summary').waitFor();
  await audit(page, 'summary');
  for (const [fragment, ready] of [
    ['#/games', '.game-row'],
    ['#/progress', '.chart'],
    ['#/nowhere', '.fault'],
    ['#/', '.hall'],
  ]) {
    await visit(page, fragment, ready);
    await audit(page, fragment);
  }
  await visit(page, '#/play/live', '.status');
  await button(page, 'Menu').click();
  await button(page, 'Keys').waitFor();
  await audit(page, 'menu');
  await button(page, 'Keys').click();
  await page.locator('.keys').waitFor();
  await audit(page, 'keys');
}, 900_000);

test('P reads out the position, ? lists the keys, and Escape closes and then goes back', async () => {
  const page = await hall.open();
  await page.getByRole('link', { name: 'Play Reversi' }).press('Enter');
  await expect.poll(() => page.evaluate(() => document.activeElement.role)).toBe('grid');
  await page.keyboard.press('p');
  await expect.poll(() => announced(page)).toContain('Black: E4, D5. White: D4, E5. Your turn');
  await page.keyboard.press('?');
  expect(await page.getByRole('dialog', { name: 'Keys' }).locator('.keys').textContent()).toContain(
    'UUndoHHint',
  );
  await page.keyboard.press('Escape');
  await expect.poll(() => page.evaluate(() => document.activeElement.role)).toBe('grid');
  await page.keyboard.press('Escape');
  await page.locator('.hall').waitFor();
});

test('at 200% zoom every game still fits', async () => {
  const page = await hall.open('', { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });
  for (const { game } of catalogue) {
    await visit(page, `#/game/${game.id}`, '.intro');
    await visit(
      page,
      `#/new/${game.id}`,
      game.seats(Object.values(game.presets)[0]) > 1 ? '.first-question' : '.status',
    );
    expect(await scrolls(page), game.id).toBe(false);
    const undo = await button(page, 'Undo').boundingBox();
    expect(undo.y + undo.height, game.id).toBeLessThanOrEqual(384);
  }
});

test('the language follows the browser, can be switched in mid-game, and is remembered', async () => {
  const page = await hall.open('#/new/reversi', { ...desktop, locale: 'fr-CA' });
  expect(await page.locator('html').getAttribute('lang')).toBe('fr');
  await page.getByRole('gridcell', { name: /^D3/ }).click();
  await expect.poll(() => announced(page)).toMatch(/Noir D3, retourne/);
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'English' }).click();
  await button(page, 'Undo').waitFor();
  await page.reload();
  await expect.poll(() => page.locator('.move-text').first().innerText()).toBe('D3');
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

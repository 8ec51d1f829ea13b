import { expect, test } from 'vitest';
import { translate } from '../src/core/wording/translations.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { useWideFont, WIDE_FONT } from './support/fonts.ts';
import { phone } from './support/hall.ts';
import { announced, button, cell, scrolls } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

async function tapCell(page, name) {
  const box = await cell(page, name).first().boundingBox();
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
}

/** Does what a step asks, with a second tap where the first only takes aim. */
async function follow(page, game, step) {
  if (!step.moves) {
    await button(page, 'Hasard').tap();
    return button(page, 'Prêt').tap();
  }
  const done = () => page.locator('.lesson-steps .done').count();
  const before = await done();
  const named = step.moves[0].match(/[a-z]\d+/g);
  for (const name of game === 'jewels' ? named : named.slice(-1)) await tapCell(page, name);
  if ((await done()) === before) await tapCell(page, named.at(-1));
}

test.each(catalogue.flatMap((entry) => ['Inter', WIDE_FONT].map((font) => [entry.game.id, font, entry])))(
  'the lesson of %s can be finished by touch on a small phone, and its French fits in %s',
  async (id, font, entry) => {
    const { steps, closing } = await translate(entry.lesson, 'fr');
    const page = await hall.open(`#/learn/${id}`, { ...phone, locale: 'fr-FR', reducedMotion: 'reduce' });
    if (font === WIDE_FONT) await useWideFont(page);
    const words = page.locator('.lesson-words');
    for (const step of [...steps, undefined]) {
      await expect.poll(() => words.textContent()).toBe(step?.say ?? closing);
      const spills = await words.evaluate((box) => box.firstElementChild.offsetHeight > box.offsetHeight);
      expect.soft([spills, await scrolls(page)], step?.say ?? closing).toEqual([false, false]);
      if (step) await follow(page, id, step);
    }
    await button(page, 'Jouer').tap();
    await page.waitForURL(/#\/play\//);
  },
);

test('a lesson leads back to the board that offered it, and Back from there to the hall', async () => {
  const page = await hall.open();
  await page.locator('a[href^="#/daily/trails"]').click();
  await page.waitForURL(/#\/play\//);
  const daily = page.url();
  await page.getByRole('link', { name: 'Learn' }).click();
  await button(page, 'Skip and play').click();
  await button(page, 'Undo').waitFor();
  expect(page.url()).toBe(daily);
  await button(page, 'Back').click();
  await page.locator('.hall').waitFor();
});

test('P reads out the position of a lesson, and ? lists the keys', async () => {
  const page = await hall.open('#/learn/reversi');
  await page.keyboard.press('p');
  await expect.poll(() => announced(page)).toContain('Black: E4, D5. White: D4, E5.');
  await page.keyboard.press('?');
  await page.getByRole('dialog', { name: 'Keys' }).waitFor();
});

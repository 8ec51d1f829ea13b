import { expect, test } from 'vitest';
import { catalogue } from '../src/games/catalogue.ts';
import { spills, useWideFont } from './support/fonts.ts';
import { phone } from './support/hall.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const french = { ...phone, locale: 'fr-FR', reducedMotion: 'reduce' };

test('the page brings its own font', async () => {
  const page = await hall.open();
  const fonts = await page.evaluate(() => [...document.fonts].map(({ family, status }) => [family, status]));
  expect(fonts).toEqual([['Inter Variable', 'loaded']]);
});

test('text that does not fit is noticed', async () => {
  const page = await hall.open('#/learn/jewels', french);
  await page
    .locator('.lesson-words')
    .evaluate((box) => Object.assign(box.style, { height: 0, minHeight: 0 }));
  expect(await spills(page)).toContainEqual(expect.stringContaining('lesson-words'));
});

test('in a wide font, no French text leaves its box on a small phone', async () => {
  const page = await hall.open('', french);
  const seating = [person, computer('beginner')];
  const screens = [];
  for (const entry of catalogue) {
    const { id } = entry.game;
    await store(page, [
      savedAs(`live-${id}`, underWay(entry), seating),
      savedAs(`over-${id}`, resigned(underWay(entry)), seating),
    ]);
    screens.push(
      [`#/game/${id}`, '.intro'],
      [`#/new/${id}`, '.status'],
      [`#/review/over-${id}`, '.review-top:not(:has(progress))'],
      [`#/play/live-${id}`, '.status'],
      [`#/play/over-${id}`, '.result'],
    );
  }
  screens.push(['#/games', '.game-row'], ['#/progress', '.figures'], ['#/', '.hall']);
  await useWideFont(page);
  for (const [fragment, ready] of screens) {
    await page.goto(hall.url + fragment);
    await page.locator(ready).first().waitFor();
    expect.soft(await spills(page), fragment).toEqual([]);
  }
});

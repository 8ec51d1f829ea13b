import { expect, test } from 'vitest';
import { cellName } from '../src/core/rules/grid.ts';
import { Planner } from '../src/games/trails/planner.ts';
import { button, cell, savedMatch, startFromIntro } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const carryOn = (page) => page.locator('.unfinished-games a').click();

async function speakFrench(page) {
  await button(page, 'Menu').click();
  await page.getByRole('radio', { name: 'Français' }).click();
  await page.locator('html[lang=fr] .button[aria-label=Retour]').waitFor();
}

test('a half-laid fleet outlives the lesson, and is listed to carry on', async () => {
  const page = await hall.open('#/new/sea-battle');
  await button(page, 'Clear').click();
  await cell(page, 'a3').click();
  await page.getByRole('link', { name: 'Learn' }).click();
  await page.locator('.lesson-words').waitFor();
  await button(page, 'Shuffle').click();
  await page.goto(hall.url);
  await carryOn(page);
  expect(await cell(page, 'e3').getAttribute('aria-label')).toContain('carrier');
});

test('a half-run race is listed to carry on, and its hint starts where the runner stands', async () => {
  const page = await hall.open('#/game/trails');
  await startFromIntro(page, 'Race');
  const { course } = (await savedMatch(page)).state;
  const planner = new Planner(course);
  const run = planner.bestAfter([]).slice(0, 3);
  const names = [...run, ...planner.bestAfter(run)].map((at) => cellName(course.grid, at));
  for (const name of names.slice(0, 3)) await cell(page, name).click();
  await page.goto(hall.url);
  await carryOn(page);
  await button(page, 'Hint').click();
  await button(page, 'Show').click();
  expect(await page.locator('.status').textContent()).toContain(`Try ${names[3].toUpperCase()} `);
});

test('a lesson goes on in another language', async () => {
  const page = await hall.open('#/learn/vertex');
  await cell(page, 'a10').click();
  await page.locator('.lesson-steps .done').waitFor();
  await speakFrench(page);
  expect(await page.locator('.lesson-steps .done').count()).toBe(1);
  await page.goto(hall.url);
  await page.goto(`${hall.url}#/learn/vertex`);
  await page.locator('.lesson-steps').waitFor();
  expect(await page.locator('.lesson-steps .done').count()).toBe(0);
});

test('the blitz clock is not wound back by a reload, by Back or by a change of language', async () => {
  const page = await hall.open('#/game/jewels');
  await startFromIntro(page, 'Blitz');
  const left = async () => {
    const [, minutes, seconds] = /(\d+):(\d\d)/.exec(await page.getByRole('timer').textContent());
    return 60 * Number(minutes) + Number(seconds);
  };
  async function backAndForth() {
    await page.goBack();
    await button(page, 'Play').waitFor();
    await page.goForward();
  }
  for (const leave of [() => page.reload(), backAndForth, () => speakFrench(page)]) {
    await page.waitForTimeout(2100);
    const before = await left();
    await leave();
    expect(await left()).toBeLessThanOrEqual(before);
  }
});

test('half a fleet and half a race, as the first release kept them, are still there', async () => {
  const page = await hall.open('#/new/sea-battle');
  await page.locator('.stage').waitFor();
  await page.evaluate(() =>
    localStorage.setItem('gridhall.sea-battle.draft.0', `${location.hash} a3-e3,,,,`),
  );
  await page.reload();
  expect(await cell(page, 'e3').getAttribute('aria-label')).toContain('carrier');

  await page.goto(`${hall.url}#/game/trails`);
  await startFromIntro(page, 'Race');
  const { course } = (await savedMatch(page)).state;
  const names = new Planner(course).bestAfter([]).map((at) => cellName(course.grid, at));
  const draft = `${course.terrain.join('')}:${names.slice(0, 3).join(' ')}`;
  await page.evaluate((text) => localStorage.setItem('gridhall.trails.draft.0', text), draft);
  await page.reload();
  await button(page, 'Hint').click();
  await button(page, 'Show').click();
  expect(await page.locator('.status').textContent()).toContain(`Try ${names[3].toUpperCase()} `);
});

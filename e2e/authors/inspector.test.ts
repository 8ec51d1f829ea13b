import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit } from '../support/audit.ts';
import { desktop, phone } from '../support/hall.ts';
import { button, cell, savedGames, scrolls, startFromIntro } from '../support/play.ts';
import { useHall } from '../support/suite.ts';
import { developBoards } from './boards/serve.ts';

const hall = useHall();
let project: Awaited<ReturnType<typeof developBoards>>;
beforeAll(async () => {
  project = await developBoards();
});
afterAll(() => project?.close());

async function start(game, device, ...choices) {
  const page = await hall.open(`${project.url}#/game/${game}`, device);
  await startFromIntro(page, ...choices);
  return page;
}
const inspector = (page) => page.getByRole('complementary', { name: 'Inspector' });
const choose = (page, name) => inspector(page).getByRole('radio', { name, exact: true }).check();
const shows = (page, text) => expect.poll(() => inspector(page).textContent()).toMatch(text);
const holds = (page, name, what) =>
  expect.poll(() => cell(page, name).getAttribute('aria-label')).toMatch(what);
const logs = async (page) => (await savedGames(page)).map(({ record }) => record.log.map(({ move }) => move));

test('it lists the legal moves, plays any, and says why one is refused', async () => {
  const page = await start('draughts', desktop, 'Friend here');
  await choose(page, 'Moves');
  await shows(page, 'Black: 7 legal moves');
  await button(page, 'a6-b5').click();
  await holds(page, 'b5', 'Black man');
  await page.getByRole('textbox', { name: 'Any move for White' }).fill('b3-b4');
  await page.keyboard.press('Enter');
  await shows(page, '“b3-b4” is refused with {"code":"cannot-move"}');
  await audit(page, 'moves');

  await choose(page, 'State');
  await shows(page, /pieces \[64\] changed.*mover: 1 \(changed\)idleMoves: 0The match/);
  await audit(page, 'state');
});

test('the board follows it through time, and a bot’s move in the past opens a copy', async () => {
  const page = await start('draughts', desktop, 'Friend here');
  await page.getByRole('combobox', { name: 'Bot' }).selectOption('random');
  for (const name of ['a6', 'b5']) await cell(page, name).click();
  await button(page, 'Bot move for White').click();
  await shows(page, 'Move 2 of 2');

  await choose(page, 'Events');
  await button(page, 'Step back').click();
  await shows(page, /Move 1 of 2.*Black A6 to B5\..*captures: 0/);
  await audit(page, 'events');
  await button(page, 'To the start').click();
  await holds(page, 'a6', /Black man$/);

  const original = page.url();
  await button(page, 'Bot move for Black').click();
  await page.waitForURL((url) => url.href !== original);
  await shows(page, 'Move 1 of 1');
  expect((await logs(page)).map(({ length }) => length).sort()).toEqual([1, 2]);
});

test('on a phone it opens by a button or a key, and shows each viewer’s view of a secret', async () => {
  const page = await start('mines', phone);
  expect(await inspector(page).count()).toBe(0);
  await button(page, 'Inspector').tap();
  await shows(page, /mines: \[\d+, \d+, \d+, \d+\]/);
  await choose(page, 'Views');
  await shows(page, 'cells [36]');
  expect(await inspector(page).textContent()).not.toContain('"mine"');
  await choose(page, 'Hindsight');
  await shows(page, '"mine"');
  await expect.poll(() => page.getByRole('gridcell', { name: /mine/ }).count()).toBe(4);
  await audit(page, 'views');
  expect(await scrolls(page)).toBe(false);

  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByRole('gridcell', { name: /mine/ }).count()).toBe(0);
  await page.keyboard.press('i');
  await shows(page, 'Hindsight');
});

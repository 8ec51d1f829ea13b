import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fastRandom } from '../src/core/rules/random.ts';
import { clearOutEntry } from '../src/games/clear-out.ts';
import { reversiEntry } from '../src/games/reversi.ts';
import { trailsEntry } from '../src/games/trails.ts';
import { playRandomly, startMatch } from '../src/testing/play.ts';
import { tempFolder } from './online/harness.ts';
import { phone } from './support/hall.ts';
import { announced, button, savedGames } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const OTHERS = [{ kind: 'other' }, { kind: 'other' }];
const rows = (page) => page.locator('.game-row').allInnerTexts();
const labelled = (saved, labels) => ({ ...saved, record: { ...saved.record, ...labels } });
const finished = ({ game }) => playRandomly(startMatch(game), fastRandom(1), 1000);

async function libraryOf(games, device) {
  const page = await hall.open('', device);
  await store(page, games);
  await page.goto(`${hall.url}#/games`);
  await button(page, 'Export all').waitFor();
  return page;
}

test('a refused paste comes back with its cause, and the library stays in sight', async () => {
  const page = await libraryOf([savedAs('own', underWay(reversiEntry), [person, person])]);
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill('f5 d6 a1');
  await button(page, 'Open').click();
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toContain('flip nothing');
  expect(await page.getByRole('textbox').inputValue()).toBe('f5 d6 a1');
  await page.keyboard.press('Escape');
  expect(await rows(page)).toHaveLength(1);
});

test('a search finds events and years, outlives Back, and never filters unseen', async () => {
  const games = Array.from({ length: 8 }, (_, index) =>
    labelled(savedAs(`g${index}`, underWay(reversiEntry), OTHERS), {
      event: `Cup ${index}x`,
      date: `197${index}`,
    }),
  );
  const page = await libraryOf(games);
  await page.getByRole('textbox').fill('1977 cup');
  await page.locator('a[href="#/review/g7"]').click();
  await page.locator('.graph').waitFor();
  await page.goBack();
  await expect.poll(() => rows(page)).toEqual([expect.stringContaining('Cup 7x')]);
  await page.getByRole('button', { name: /^Delete: / }).click();
  await button(page, 'Delete').click();
  await page.getByText('No game matches.').waitFor();
  expect(await page.getByRole('textbox').inputValue()).toBe('1977 cup');
});

test('a row gives one’s own score first, whole names, and no time for a run given up', async () => {
  const match = finished(reversiEntry);
  const players = ['Anne-Charlotte de la Rochefoucauld\u202e', 'Maximilian Oberhuber'];
  const page = await libraryOf(
    [
      { ...savedAs('own', match, [computer('casual'), person]), updated: 3 },
      { ...labelled(savedAs('file', match, OTHERS), { players }), updated: 2 },
      { ...savedAs('run', resigned(startMatch(trailsEntry.game)), [person]), updated: 1 },
    ],
    { ...phone, timezoneId: 'UTC' },
  );
  const [own, file, run] = await rows(page);
  expect(own).toContain(match.game.scores(match.state).toReversed().join('–'));
  expect(file).toContain('Rochefoucauld – Maximilian Oberhuber');
  expect(run).toMatch(/1970\s+Given up$/);
  const isCut = (words) => words.some(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  expect(await page.locator('.game-tile-words > *').evaluateAll(isCut)).toBe(false);
});

test('deleting says that a best and a day of the streak go too', async () => {
  const daily = new Date().toISOString().slice(0, 10);
  const page = await libraryOf([{ ...savedAs('best', finished(clearOutEntry), [person]), daily }]);
  await page.getByRole('button', { name: /^Delete: / }).click();
  expect(await page.getByRole('dialog').textContent()).toMatch(/Your best, .*, goes with it. Its day leaves/);
});

test('a daily board keeps its own date, says when it was given up, and changes at midnight', async () => {
  const page = await hall.open('', { timezoneId: 'Pacific/Auckland' });
  const time = Date.parse('2027-03-04T23:50:00Z');
  await page.clock.install({ time });
  const run = savedAs('run', resigned(startMatch(trailsEntry.game)), [person]);
  await store(page, [{ ...run, daily: '2027-03-04', updated: time }]);
  await page.goto(`${hall.url}#/games`);
  await expect.poll(() => rows(page)).toEqual([expect.stringMatching(/4\sMar/)]);
  await page.goBack();
  const tile = page.locator('a[href^="#/daily/trails"]');
  expect(await tile.innerText()).toContain('Given up');
  await page.getByText('4 March').waitFor();
  await page.clock.fastForward('11:00');
  await page.getByText('5 March').waitFor();
  expect([await tile.innerText(), await tile.getAttribute('href')]).toEqual([
    expect.stringMatching(/Play$/),
    '#/daily/trails/2027-03-05',
  ]);
});

test.each([true, false])(
  'where storage is persistent (%s), the player is told only if it is not',
  async (granted) => {
    const page = await hall.open();
    await store(page, [savedAs('own', underWay(reversiEntry), [person, person])]);
    await page.addInitScript(`navigator.storage.persist = async () => (window.asked = true) && ${granted}`);
    await page.reload();
    await expect.poll(() => page.evaluate('window.asked')).toBe(true);
    await expect.poll(() => page.getByText('may delete your games').count()).toBe(granted ? 0 : 1);
  },
);

test('an export larger than any other file may be is imported', async () => {
  const file = join(tempFolder(), 'export.json');
  const golden = readFileSync(new URL('./golden/export-1.json', import.meta.url), 'utf8');
  writeFileSync(file, golden + ' '.repeat(66_000_000));
  const page = await libraryOf([]);
  await page.locator('input[type=file]').setInputFiles(file);
  await expect.poll(() => announced(page)).toContain('1 game added');
  expect(await savedGames(page)).toHaveLength(1);
});

const manyGames = (count) =>
  Array.from({ length: count }, (_, index) => {
    const saved = savedAs(`g${index}`, underWay(reversiEntry), [person, computer('casual')]);
    return { ...labelled(saved, { date: new Date(index).toISOString() }), updated: 1_000_000 + index };
  });

test('“Show more” hands the focus to the first new row', async () => {
  const page = await libraryOf(manyGames(90));
  for (const [first, count] of [
    ['g49', 80],
    ['g9', 90],
  ]) {
    // Without a key between them, the second Enter would count as a double of the first.
    await page.keyboard.press('Shift');
    await button(page, 'Show more').press('Enter');
    await expect.poll(async () => (await rows(page)).length).toBe(count);
    expect(await page.locator(':focus').getAttribute('href')).toBe(`#/play/${first}`);
  }
});

test('a row far down the list draws its picture when it comes into view, and does not move', async () => {
  const last = (await libraryOf(manyGames(40))).locator('.game-row').last();
  const { height } = await last.boundingBox();
  expect(await last.locator('.game-picture svg').count()).toBe(0);
  await last.scrollIntoViewIfNeeded();
  await last.locator('.game-picture > svg').waitFor();
  expect((await last.boundingBox()).height).toBe(height);
});

test('an import shows its progress, and then its games in a list that was opened meanwhile', async () => {
  const file = join(tempFolder(), 'export.json');
  writeFileSync(file, JSON.stringify({ gridhallExport: 1, games: manyGames(1500) }));
  const page = await libraryOf([]);
  await page.locator('input[type=file]').setInputFiles(file);
  await page.getByRole('progressbar', { name: /of 1,500 games/ }).waitFor();
  expect(await page.locator('.nothing-yet').count()).toBe(0);
  await page.goto(`${hall.url}#/game/reversi`);
  await page.goto(`${hall.url}#/games`);
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.locator('a[href="#/play/g1499"]').waitFor();
});

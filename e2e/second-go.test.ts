import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { seedFromText } from '../src/core/match/seed.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { challengeLink } from '../src/web/features/local/challenge-link.ts';
import { audit } from './support/audit.ts';
import { finishBoard, solutionOf } from './support/boards.ts';
import { desktop, phone } from './support/hall.ts';
import { announced, button, savedGames, savedMatch, scrolls } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const quick = { ...desktop, reducedMotion: 'reduce' };
const link = (page, name) => page.getByRole('link', { name });
const starsOn = (within) => within.locator('.stars').getAttribute('aria-label');
const notes = (page) => page.locator('.result-notes').textContent();
const SMALL = `#/board/clear-out/1/${seedFromText('small')}/${encodeURIComponent(
  JSON.stringify({ columns: 5, rows: 5, colours: 3, slide: 'right', clearable: true }),
)}`;

async function giveUp(page) {
  await button(page, 'Give up').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
  await page.locator('.result:not(.arriving)').waitFor();
}

test.each(catalogue.filter(({ journey }) => journey).map(({ game }) => game.id))(
  'from the hall through the first board of the %s journey to the next',
  async (id) => {
    const page = await hall.open('', quick);
    await page.locator(`a[href="#/journey/${id}"]`).click();
    await link(page, 'Play board 1').click();
    await expect
      .poll(() => page.getByRole('list', { name: 'Targets' }).getByRole('listitem').count())
      .toBe(3);
    await finishBoard(page, solutionOf(id, 1));
    expect(await starsOn(page.locator('.result'))).toBe('3 stars');
    expect(await announced(page)).toContain('3 stars');
    await page.keyboard.press('Enter');
    await page.getByText('Board 2', { exact: true }).waitFor();
    await page.goBack();
    await link(page, 'Play board 2').waitFor();
    expect(await starsOn(link(page, /^Board 1,/))).toBe('3 stars');
    expect(await page.locator('[aria-current=step] b').textContent()).toBe('2');
  },
);

test('trying a board again keeps the first try as the one that counts, also on another device', async () => {
  const page = await hall.open('#/step/clear-out/1', quick);
  await giveUp(page);
  expect(await page.locator('.targets .lost').count()).toBe(3);
  await page.keyboard.press('Enter');
  await page.locator('.actions').waitFor();
  await finishBoard(page, solutionOf('clear-out', 1));
  expect(await starsOn(page.locator('.result'))).toBe('3 stars, 0 at the first try');
  expect(await notes(page)).toContain('first try');

  await page.goto(`${hall.url}#/games`);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export all').click()]);
  const other = await hall.open('#/games');
  await other.locator('input[type=file]').setInputFiles(await download.path());
  await other.getByText('2 games added').first().waitFor();
  await other.goto(`${hall.url}#/journey/clear-out`);
  expect(await starsOn(link(other, /^Board 1,/))).toBe('3 stars, 0 at the first try');
});

test('deleting the first try does not make a later one count', async () => {
  const page = await hall.open('#/step/clear-out/1', quick);
  await giveUp(page);
  await page.keyboard.press('Enter');
  await page.locator('.actions').waitFor();
  await finishBoard(page, solutionOf('clear-out', 1));
  const later = page.url();
  await page.goto(`${hall.url}#/games`);
  await page.locator('.game-rows li:has(.given-up)').getByRole('button').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.poll(() => savedGames(page)).toHaveLength(1);
  await page.goto(later);
  expect(await starsOn(page.locator('.result'))).toBe('3 stars, 0 at the first try');
  expect(await notes(page)).toContain('now deleted');
});

test('a second challenge on a board stands beside the first, and says that its sender had help', async () => {
  const board = { game: 'clear-out', rules: 1, board: ['1'] };
  const page = await hall.open(challengeLink({ ...board, score: 5, name: 'Ada', assisted: false }), quick);
  await page.goto(hall.url + challengeLink({ ...board, score: 9, name: 'Bo', assisted: true }));
  await expect.poll(() => page.locator('.targets bdi').allTextContents()).toEqual(['Ada', 'Bo']);
  expect(await page.locator('.targets').ariaSnapshot()).toContain('Bo, Assisted: 9');
  await giveUp(page);
  expect(await notes(page)).toMatch(/Bo\u2069, who had 9 points with help.*Ada\u2069, who had 5 points$/);
});

test('a challenge passes to a second browser, which plays the same board for the same targets', async () => {
  const ada = await hall.open(SMALL, quick);
  await finishBoard(ada);
  await ada.locator('.result .stars').waitFor();
  await button(ada, 'Share').click();
  await ada.getByRole('textbox', { name: /Your name/ }).fill('<b>Ada</b>');
  const message = await ada.getByRole('textbox', { name: 'Message' }).inputValue();
  const played = await savedMatch(ada);
  const [score] = played.game.scores(played.view(0));
  const [, result, , address] = message.split('\n');
  expect(result).toMatch(new RegExp(`^[★☆]{3} ${score.toLocaleString('en')} point`));
  await audit(ada, ada.url());

  const bo = await hall.open(address, quick);
  await bo.locator('.targets bdi', { hasText: '<b>Ada</b>' }).waitFor();
  expect(await bo.locator('.targets li:has(bdi) b').textContent()).toBe(score.toLocaleString('en'));
  await finishBoard(bo);
  expect(await notes(bo)).toContain('Level with \u2068<b>Ada</b>');
  await button(bo, 'Send your result back').waitFor();
  const [[sent]] = [await savedGames(ada)];
  await expect.poll(async () => (await savedGames(bo))[0].targets).toEqual(sent.targets);
  expect(sent.targets).toHaveLength(3);

  const cy = await hall.open('#/games', quick);
  await button(cy, 'Paste').click();
  await cy.getByRole('dialog').getByRole('textbox').fill(message);
  await button(cy, 'Open').click();
  await cy.locator('.targets bdi', { hasText: '<b>Ada</b>' }).waitFor();

  await bo.goto(address.replace(`/${score}/`, `/${score + 1}/`));
  await bo.getByText('This challenge link is damaged, or has been changed.').waitFor();
});

test('a challenge on a day’s board is that day’s board, and one on no board is refused', async () => {
  const challenge = { game: 'jewels', rules: 1, score: 900, name: '' };
  const page = await hall.open(challengeLink({ ...challenge, board: ['2026-11-05'] }));
  expect(await savedGames(page)).toMatchObject([
    {
      daily: '2026-11-05',
      challenges: [{ score: 900 }],
      record: { seed: seedFromText('daily/jewels/2026-11-05') },
    },
  ]);
  for (const board of [['61'], ['2026-02-30'], ['0'.repeat(32), 'duel']]) {
    await page.goto(hall.url + challengeLink({ ...challenge, board }));
    await page.getByText('This challenge link is damaged').waitFor();
    await page.goto(hall.url);
    await page.locator('.hall').waitFor();
  }
});

test('the day’s boards lead the hall and lead to each other, and the calendar opens an earlier day', async () => {
  const page = await hall.open('', { ...phone, reducedMotion: 'reduce' });
  await page.clock.setFixedTime('2027-03-02T12:00:00Z');
  await page.reload();
  await page.getByText('2 March').waitFor();
  expect(await page.locator('.hall h2').first().textContent()).toBe('Today');
  expect(await page.locator('.daily-board b').allTextContents()).toEqual([
    'Sea Battle',
    'Jewels',
    'Clear-out',
    'Trails',
  ]);
  await page.locator('.daily-board', { hasText: 'Trails' }).tap();
  await giveUp(page);
  expect(await scrolls(page)).toBe(false);
  await button(page, 'Next: Sea Battle').tap();
  await page.getByRole('heading', { name: 'Sea Battle' }).waitFor({ state: 'attached' });
  await page.goBack();

  await link(page, 'Calendar').tap();
  expect(await page.getByRole('radio', { name: / 3 March$/ }).isDisabled()).toBe(true);
  await button(page, 'Earlier month').tap();
  await page.getByRole('radio', { name: /14 February$/ }).check();
  await audit(page, page.url());
  await page.locator('.daily-board', { hasText: 'Clear-out' }).tap();
  await page.locator('.stage').waitFor();
  expect((await savedMatch(page)).seed).toBe(seedFromText('daily/clear-out/2027-02-14'));
  await page.goto(`${hall.url}#/daily/jewels/2027-03-03`);
  await page.getByText('not out yet').waitFor();
});

test.each([
  ['Jewels', 'Duel'],
  ['Trails', 'Race'],
])('the hall offers %s with a friend in words, on rules for two', async (game, preset) => {
  const page = await hall.open();
  await link(page, `Play a friend: ${game}`).click();
  for (const name of [preset, 'Friend here'])
    expect(await page.getByRole('radio', { name }).isChecked()).toBe(true);
  await page.getByRole('radio', { name: 'Nobody' }).check();
  expect(await page.getByRole('radio', { name: preset }).isChecked()).toBe(false);
  await page.getByRole('radio', { name: 'By link' }).check();
  await button(page, 'Invite a friend').waitFor();
});

test('a journey’s map and a result card are accessible, and an export with stars keeps opening', async () => {
  const page = await hall.open('#/games', quick);
  await page.locator('input[type=file]').setInputFiles('e2e/golden/export-1-stars.json');
  await page
    .getByText(/games added/)
    .first()
    .waitFor();
  const golden = JSON.parse(readFileSync('e2e/golden/export-1-stars.json', 'utf8')).games;
  expect(await savedGames(page)).toEqual(expect.arrayContaining(golden));
  await page.goto(`${hall.url}#/journey/clear-out`);
  expect(await starsOn(link(page, /^Board 1,/))).toBe('3 stars');
  await audit(page, page.url());
  await page.goto(`${hall.url}#/play/${golden[0].id}`);
  await page.locator('.result').waitFor();
  await audit(page, page.url());
});

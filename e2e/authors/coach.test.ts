import { afterAll, beforeAll, expect, test } from 'vitest';
import { playMoves, startMatch } from '../../src/testing/play.ts';
import { draughts } from '../../templates/draughts/src/rules.ts';
import { hex } from '../../templates/hex/src/rules.ts';
import { audit } from '../support/audit.ts';
import { desktop, phone } from '../support/hall.ts';
import { button, cell, chooseLevel, savedGames, scrolls } from '../support/play.ts';
import { computer, person, resigned, savedAs, store } from '../support/samples.ts';
import { useHall } from '../support/suite.ts';
import { serveBoards } from './boards/serve.ts';

const hall = useHall();
let project: Awaited<ReturnType<typeof serveBoards>>;
beforeAll(async () => {
  project = await serveBoards();
});
afterAll(() => project?.close());

const played = (game, moves, preset?) => playMoves(startMatch(game, { preset }), moves.split(' '));
const remark = (page) => page.locator('.remark').innerText();
const reviewed = (page) =>
  expect.poll(async () => (await savedGames(page))[0].review?.refined, { timeout: 200_000 }).toBe(true);
const turningPoint = (page, move) =>
  page.getByRole('list', { name: 'Turning points' }).getByRole('button', { name: `Move ${move} ` });

async function open(screen, match, device, seating = [person, computer('casual')]) {
  const page = await hall.open(project.url, { ...device, reducedMotion: 'reduce' });
  await store(page, [savedAs('game', match, seating)]);
  await page.goto(`${project.url}#/${screen}/game`);
  return page;
}

test('a rated level of the ladder is chosen, and answers', async () => {
  const page = await hall.open(`${project.url}#/game/hex`, desktop);
  await chooseLevel(page, 'Casual');
  expect(await page.locator('.level output').first().innerText()).toBe('Casual 1500');
  await button(page, 'Play').click();
  await cell(page, 'e5').click();
  await expect.poll(async () => (await savedGames(page))[0].record.log.length).toBe(2);
});

test('a saved game against `mcts`, once the only level, goes on', async () => {
  const page = await open('play', played(hex, 'e5'), desktop, [person, computer('mcts')]);
  await expect.poll(async () => (await savedGames(page))[0].record.log.length).toBe(2);
});

test('a hint draws a jump through each of its hops', async () => {
  const page = await open('play', played(draughts, 'a6-b5 b3-a4 e6-d5 d3-c4 b5-d3'), phone, [
    computer('casual'),
    person,
  ]);
  await button(page, 'Hint').tap();
  await button(page, 'Show').tap();
  await page.getByText('Try E2-C4-E6.').first().waitFor();
  const points = await page.locator('.route-arrow.best polyline').getAttribute('points');
  expect(points.split(' ')).toHaveLength(3);
  await audit(page, 'hint');
  expect(await scrolls(page)).toBe(false);
});

test.each([
  ['phone', phone],
  ['desktop', desktop],
])('on a %s, a missed win is reviewed, analysed, and solved as one of your mistakes', async (_, device) => {
  // A7 is the one cell that either side still needs.
  const match = played(hex, 'g1 b7 f2 c7 e3 d7 d4 e7 c5 f7 b6 g7 a1 a7', 'small');
  const page = await open('review', match, device);
  await reviewed(page);
  await turningPoint(page, 13).click();
  await button(page, 'Answer').click();
  await expect
    .poll(() => remark(page))
    .toMatch(/Blunder\s+After A1, the other side can force a win. A7 was better/);
  await audit(page, 'review');
  expect(await scrolls(page)).toBe(false);

  await page.getByRole('link', { name: /^Analys/ }).click();
  await expect.poll(() => page.locator('.readout').textContent()).toMatch(/Red 100%.*Best line: A7/);

  await page.goto(`${project.url}#/mistake/game/12/all`);
  await expect.poll(() => remark(page)).toContain('You played A1 here');
  await page.getByRole('grid').focus();
  for (const key of ['PageDown', 'Home', 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => remark(page)).toContain('Yes, A7 is a good move.');
  await expect.poll(async () => (await savedGames(page))[0].attempts).toMatchObject([{ solved: true }]);
});

test('a piece that is given away is explained in the author’s words, and its loss is played out', async () => {
  const match = resigned(played(draughts, 'g6-h5 f3-e4 c6-d5 e4-c6 d7-b5 b3-a4 e8-d7'));
  const page = await open('review', match, desktop);
  await reviewed(page);
  await turningPoint(page, 7).click();
  await button(page, 'Answer').click();
  await expect.poll(() => remark(page)).toContain('E8-D7 gives up more pieces than it takes.');
  expect(await page.locator('.route-arrow').count()).toBe(2);
  await button(page, 'Show me').click();
  await expect.poll(() => remark(page)).toMatch(/What the move allows\s+E8-D7 A4-C6-E8/);
});

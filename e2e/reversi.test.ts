import { expect, test } from 'vitest';
import { cellName } from '../src/core/rules/grid.ts';
import { grid } from '../src/games/reversi/board.ts';
import { desktop, phone } from './support/hall.ts';
import {
  announced,
  arrowTo,
  button,
  cell,
  matchWhen,
  result,
  savedMatch,
  scrolls,
  startFromIntro,
} from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const WIPE_OUT = ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'];

test('a whole game against the computer, by mouse, from one click in the hall', async () => {
  const page = await hall.open('', { ...desktop, reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Play Reversi' }).click();
  await page.locator('.stage').waitFor();
  for (let played = 0; ; played++) {
    const match = await matchWhen(page, (now) => now.played[0] === played && now.toMove[0] !== 1);
    if (match.outcome) {
      expect(await result(page)).toBe(['You win', 'Computer wins'][match.outcome.winner] ?? 'Draw');
      break;
    }
    await page.getByRole('gridcell', { name: /legal/ }).first().click();
  }
  await button(page, 'Rematch').click();
  await expect.poll(() => page.locator('.player b').allTextContents()).toEqual(['Computer', 'You']);
});

test('a whole game by keyboard, with each move announced', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByRole('radio', { name: 'Friend here' }).check();
  await page.keyboard.press('Enter');
  await page.locator('.stage').waitFor();
  for (const [index, square] of WIPE_OUT.entries()) {
    await arrowTo(page, square);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => announced(page))
      .toContain(`${['Black', 'White'][index % 2]} ${square.toUpperCase()}, flips`);
  }
  await expect.poll(() => announced(page)).toContain('Black wins. 13 – 0');
});

test('a whole game by touch on a phone, with cells of 42 px and no scrolling', async () => {
  const page = await hall.open('#/game/reversi', phone);
  await startFromIntro(page, 'Friend here');
  expect((await cell(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(42);
  for (const square of WIPE_OUT) {
    expect(await scrolls(page)).toBe(false);
    await cell(page, square).tap();
  }
  expect(await result(page)).toBe('Black wins');
  expect(await scrolls(page)).toBe(false);
});

test('an illegal move says why and keeps the turn', async () => {
  const page = await hall.open('#/new/reversi');
  await cell(page, 'a1').click();
  expect(await page.locator('.status').textContent()).toBe('A disc on A1 would flip nothing.');
  await cell(page, 'd3').click();
  expect((await matchWhen(page, (match) => match.depth > 0)).steps()[0].text).toBe('d3');
});

test('a forced pass is stated, and listed, until the player acts', async () => {
  const page = await hall.open('#/game/reversi');
  await startFromIntro(page, 'Friend here');
  for (const square of ['d3', 'c3', 'b3', 'b2', 'f5', 'a3', 'a1', 'c1']) await cell(page, square).click();
  expect(await page.locator('.status').textContent()).toContain('Black has no move. White plays again.');
  await expect.poll(() => page.locator('.move-list li').last().textContent()).toContain('C1 then a pass');
  await page.getByRole('gridcell', { name: /legal/ }).first().click();
  expect(await page.locator('.status').textContent()).not.toContain('no move');
});

test('a game starts from a position set up in the editor', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByText('More options').click();
  await cell(page, 'a1').click();
  await startFromIntro(page);
  expect(await cell(page, 'a1').getAttribute('aria-label')).toBe('A1, black');
});

test('a position in which nobody can move is pointed out, and one tap in the hall still starts a game', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByText('More options').click();
  for (const white of ['d4', 'e5']) await cell(page, white).click();
  await page.getByText('Neither side can move in this position').waitFor();
  await page.goto(`${hall.url}#/new/reversi`);
  await page.locator('.stage').waitFor();
  expect(await cell(page, 'd4').getAttribute('aria-label')).toBe('D4, white');
});

test('a handicap goes to the player, stays with them in a rematch, and gives way to a balanced opening', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByText('More options').click();
  await startFromIntro(page, 'White', '2');
  expect(await cell(page, 'h8').getAttribute('aria-label')).toBe('H8, white');
  expect(await page.locator('.frame-title p').textContent()).toBe('2 corners to White');
  await matchWhen(page, (match) => match.depth === 1);
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await button(page, 'Rematch').click();
  await expect.poll(() => page.locator('.player b').allTextContents()).toEqual(['You', 'Computer']);
  expect(await cell(page, 'h8').getAttribute('aria-label')).toBe('H8, black');

  await page.goto(`${hall.url}#/game/reversi`);
  await startFromIntro(page, 'Balanced opening', 'Black');
  const { options, state } = await savedMatch(page);
  expect(options).toEqual({ opening: 'balanced' });
  const moves = state.opening.map((square) => cellName(grid, square).toUpperCase());
  expect(await page.locator('.move-list p').textContent()).toBe(`Opening: ${moves.join(' ')}`);
  expect((await page.locator('.opening-move').allTextContents()).join('')).toBe('12345678');
  await page.getByRole('gridcell', { name: /legal/ }).first().click();
  await expect.poll(() => page.locator('.opening-move').count()).toBe(0);
});

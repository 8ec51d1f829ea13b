import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { audit } from '../support/audit.ts';
import { desktop, phone } from '../support/hall.ts';
import { announced, button, cell, result, savedGames, scrolls, startFromIntro } from '../support/play.ts';
import { useHall } from '../support/suite.ts';
import { serveBoards } from './boards/serve.ts';

const hall = useHall();
let project: Awaited<ReturnType<typeof serveBoards>>;
beforeAll(async () => {
  project = await serveBoards();
});
afterAll(() => project?.close());

async function start(game, device = desktop, ...choices) {
  const page = await hall.open(`${project.url}#/game/${game}`, device);
  await startFromIntro(page, ...(choices.length > 0 ? choices : ['Friend here']));
  return page;
}
const moves = async (page) => (await savedGames(page))[0].record.log.map(({ move }) => move);
const hasMoves = (page, ...wanted) => expect.poll(() => moves(page)).toEqual(wanted);
const labelled = (page, words) =>
  page.getByRole('gridcell', { name: words }).evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
const cursor = (page) =>
  page.evaluate(() => document.getElementById(document.activeElement.getAttribute('aria-activedescendant')).ariaLabel.split(',')[0]);
async function centre(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
async function drag(page, from, to) {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}
async function look(page, name) {
  await audit(page, name);
  expect(await scrolls(page)).toBe(false);
}

test.each(['draughts', 'hex'])('the %s example passes the strict type check of its project', async (example) => {
  const folder = join(project.folder, example);
  for (const template of ['game', example]) cpSync(`templates/${template}`, folder, { recursive: true });
  const tsc = promisify(execFile)(process.execPath, ['node_modules/typescript/bin/tsc', '--project', folder]);
  expect((await tsc.catch((failure) => failure)).stdout).toBe('');
});

const SET_UP = ["a6-b5","b3-a4","e6-d5","d3-c4","b5-d3"];
const DOUBLE = 'e2-c4-e6';

test('a piece is chosen, shows where it may go, and moves by tap, drag or keys', async () => {
  const page = await start('draughts', phone);
  await expect.poll(() => labelled(page, /may move/)).toEqual(['A6', 'C6', 'E6', 'G6']);
  await cell(page, 'c6').tap();
  await expect.poll(() => labelled(page, /may go here/)).toEqual(['B5', 'D5']);
  expect(await announced(page)).toContain('It may go to B5, D5.');
  await look(page, 'chosen');
  await cell(page, 'd5').tap();
  await hasMoves(page, 'c6-d5');
  await drag(page, 'f3', 'e4');
  await hasMoves(page, 'c6-d5', 'f3-e4');

  await cell(page, 'a6').tap();
  await page.locator('.status', { hasText: 'You must capture' }).waitFor();
  await page.getByRole('grid').focus();
  for (const key of ['PageUp', 'Home', ...Array(4).fill('ArrowDown'), ...Array(3).fill('ArrowRight'), 'Enter']) await page.keyboard.press(key);
  await expect.poll(() => labelled(page, /chosen/)).toEqual(['D5']);
  await page.keyboard.press('Escape');
  await expect.poll(() => labelled(page, /chosen/)).toEqual([]);
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await hasMoves(page, 'c6-d5', 'f3-e4', 'd5-f3');
  expect(await page.locator('.piece-taken').count()).toBe(1);
});

test('a jump of two hops is made hop by hop or by its last square, and glides through both', async () => {
  const page = await start('draughts');
  const played = [];
  for (const move of SET_UP) {
    for (const name of move.split('-')) await cell(page, name).click();
    played.push(move);
    await hasMoves(page, ...played);
  }
  const [from, via, to] = DOUBLE.split('-');
  await cell(page, from).click();
  await look(page, 'two hops');
  await cell(page, via).click();
  await expect.poll(() => labelled(page, /may go here/)).toContain(to.toUpperCase());
  await cell(page, to).click();
  await hasMoves(page, ...played, DOUBLE);

  await button(page, 'Undo').click();
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, ...rest) {
      globalThis.glided = frames.length;
      return animate.call(this, frames, ...rest);
    };
  });
  await cell(page, from).click();
  await cell(page, to).click();
  await expect.poll(() => page.evaluate(() => globalThis.glided)).toBe(3);
  expect(await page.locator('.piece-taken').count()).toBe(2);
});

test('the second seat sees the board from its own side, under the same names', async () => {
  const page = await start('draughts', phone, 'Computer', 'White');
  await page.getByRole('gridcell', { name: /may move/ }).first().waitFor();
  const [own, others] = [await centre(page, 'b1'), await centre(page, 'a8')];
  expect([own.y > others.y, own.x < others.x]).toEqual([true, true]);
  await look(page, 'flipped');
  await page.getByRole('grid').focus();
  for (const key of ['PageUp', 'Home', 'ArrowDown']) await page.keyboard.press(key);
  expect(await cursor(page)).toBe('H7');
  await drag(page, 'h3', 'g4');
  await expect.poll(async () => (await moves(page))[1]).toBe('h3-g4');
});

test('Hex is played to its end on hexagons', async () => {
  const page = await start('hex', desktop, 'Friend here', '7 × 7');
  for (const [index, name] of 'g1 a1 f2 a2 e3 a3 d4 a4 c5 a5 b6 a6 a7'.split(' ').entries()) {
    await cell(page, name).click();
    await expect.poll(async () => (await moves(page)).length).toBe(index + 1);
  }
  expect(await result(page)).toBe('Red wins');
  await look(page, 'hex');
  const small = await start('hex', phone);
  await cell(small, 'e5').tap();
  await look(small, 'hex phone');
});

test('points go by their own names, and the keys reach each one', async () => {
  const page = await start('points');
  await cell(page, 'top').click();
  await hasMoves(page, 'top');
  const met = [];
  for (const key of ['PageUp', 'Home', 'ArrowRight', 'ArrowDown', 'ArrowDown', 'End', 'PageDown']) {
    await page.keyboard.press(key);
    met.push(await cursor(page));
  }
  expect(met).toEqual(['N', 'NW', 'N', 'TOP', 'LEFT', 'E', 'SE']);
  await look(page, 'points');
});

test('a second action comes by right click, Space or a long press, and makes no move', async () => {
  const page = await start('hexagon', { ...desktop, hasTouch: true });
  await cell(page, 'd1').click({ button: 'right' });
  await page.getByRole('grid').focus();
  for (const key of ['PageDown', 'Home', ' ']) await page.keyboard.press(key);
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await centre(page, 'd4')] });
  await expect.poll(() => labelled(page, /gold/)).toEqual(['D1', 'D4', 'A7']);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cell(page, 'g4').click();
  await hasMoves(page, 'g4');
  await look(page, 'hexagon');
});

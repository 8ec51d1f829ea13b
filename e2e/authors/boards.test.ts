import { execFile } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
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
  page
    .getByRole('gridcell', { name: words })
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
const cursor = (page) =>
  page.evaluate(
    () =>
      document
        .getElementById(document.activeElement.getAttribute('aria-activedescendant'))
        .ariaLabel.split(',')[0],
  );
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

test.each(['draughts', 'hex'])(
  'the %s example passes the strict type check of its project',
  async (example) => {
    const folder = join(project.folder, example);
    for (const template of ['game', example]) cpSync(`templates/${template}`, folder, { recursive: true });
    const tsc = promisify(execFile)(process.execPath, [
      'node_modules/typescript/bin/tsc',
      '--project',
      folder,
    ]);
    expect((await tsc.catch((failure) => failure)).stdout).toBe('');
  },
);

test('no build holds the inspector, neither an author’s nor Gridhall’s own', async () => {
  const mentions = (folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(js|css|html)$/.test(name))
      .filter((name) => /inspect(or|ed)/i.test(readFileSync(join(folder, name), 'utf8')));
  expect(mentions('dist/lib')).toContain(join('web', 'features', 'inspector', 'panel.js'));
  expect([...mentions(join(project.folder, 'dist')), ...mentions('dist/web')]).toEqual([]);
});

test('the hall draws each opening position, as a picture that takes no input', async () => {
  const page = await hall.open(project.url, phone);
  const card = (title) => page.locator('.game-card', { hasText: title });
  await expect.poll(() => page.locator('.game-card .board').count()).toBe(5);
  expect(await card('Hex').locator('.hex-cell').count()).toBe(81);
  const [picture, board] = await Promise.all(
    ['.game-picture', '.board'].map((part) => card('Draughts').locator(part).boundingBox()),
  );
  expect(board.height / picture.height).toBeCloseTo(0.87, 1);
  expect(await page.locator('[role=grid]').count()).toBe(0);
  await audit(page, 'hall');
  await page.touchscreen.tap(board.x + board.width / 2, board.y + board.height / 2);
  await page.waitForURL(/#\/play/);
});

const SET_UP = ['a6-b5', 'b3-a4', 'e6-d5', 'd3-c4', 'b5-d3'];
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
  for (const key of [
    'PageUp',
    'Home',
    ...Array(4).fill('ArrowDown'),
    ...Array(3).fill('ArrowRight'),
    'Enter',
  ])
    await page.keyboard.press(key);
  await expect.poll(() => labelled(page, /chosen/)).toEqual(['D5']);
  await page.keyboard.press('Escape');
  await expect.poll(() => labelled(page, /chosen/)).toEqual([]);
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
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
  await page
    .getByRole('gridcell', { name: /may move/ })
    .first()
    .waitFor();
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
});

test('Hex is tilted on an upright phone, where each stone still lands under the finger', async () => {
  const page = await start('hex', phone);
  const between = async (from, to) => {
    const [start, end] = [await centre(page, from), await centre(page, to)];
    return [end.x - start.x, end.y - start.y].map(Math.round);
  };
  await expect.poll(async () => (await between('a1', 'a2'))[0]).toBe(0);
  expect((await between('a1', 'a2'))[1]).toBeGreaterThanOrEqual(32);
  await cell(page, 'h2').tap();
  await look(page, 'aimed');
  await cell(page, 'h2').tap();
  await hasMoves(page, 'h2');
  const [stone, wanted] = [await page.locator('.hex-placed').boundingBox(), await centre(page, 'h2')];
  expect(
    Math.hypot(stone.x + stone.width / 2 - wanted.x, stone.y + stone.height / 2 - wanted.y),
  ).toBeLessThan(4);

  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(async () => (await between('a1', 'b1'))[1]).toBe(0);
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

test('a route of one cell puts a piece on the board, or takes one off', async () => {
  const page = await start('points', phone);
  await expect.poll(() => labelled(page, /empty, may be chosen/)).toHaveLength(12);
  for (const name of ['top', 'low', 'top']) await cell(page, name).tap();
  await hasMoves(page, 'top', 'low', 'top');
  expect(await labelled(page, /red|blue/)).toEqual(['LOW']);
  expect(await page.locator('.piece-taken [fill=red]').count()).toBe(1);
});

test('the examples and their boards speak French', async () => {
  const page = await hall.open(`${project.url}#/new/draughts`, { ...phone, locale: 'fr-FR' });
  await expect.poll(() => labelled(page, /pion noir, peut jouer/)).toHaveLength(4);
  for (const name of ['c6', 'd5']) await cell(page, name).tap();
  await expect.poll(() => announced(page)).toMatch(/Destinations possibles.*Noir joue C6 à D5\./);
  await page.goto(`${project.url}#/new/hex`);
  await expect.poll(() => labelled(page, /vide/)).toHaveLength(81);
});

test('a second action comes by right click, Space or a long press, and makes no move', async () => {
  const page = await start('hexagon', { ...desktop, hasTouch: true });
  await cell(page, 'd1').click({ button: 'right' });
  await page.getByRole('grid').focus();
  for (const key of ['PageDown', 'Home', ' ']) await page.keyboard.press(key);
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [await centre(page, 'd4')],
  });
  await expect.poll(() => labelled(page, /gold/)).toEqual(['D1', 'D4', 'A7']);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await cell(page, 'g4').click();
  await hasMoves(page, 'g4');
  await look(page, 'hexagon');
});

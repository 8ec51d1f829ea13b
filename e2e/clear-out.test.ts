import { expect, test } from 'vitest';
import { groupsOf } from '../src/games/clear-out/board.ts';
import { loadBeam } from '../src/games/clear-out/kernel/beam.ts';
import { clearOut } from '../src/games/clear-out/rules.ts';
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
const board = (preset) => `#/board/clear-out/${clearOut.version}/${'1'.repeat(32)}/${preset}`;
const nameOf = (match, move) => clearOut.formatMove(move, match.options);

async function open(address, device) {
  const page = await hall.open(address, { ...device, reducedMotion: 'reduce' });
  await page.locator('.stage').waitFor();
  return page;
}

async function clearingLine(page) {
  const match = await savedMatch(page);
  const { line } = (await loadBeam())(match.state.board, { goal: 'clear', width: 2000 });
  return line.moves.map((move) => nameOf(match, move));
}

const preview = (page) => page.locator('.clear-out-preview text');

test('a board is cleared by mouse, with each group previewed on hover', async () => {
  const page = await open(board('casual'), desktop);
  for (const move of await clearingLine(page)) {
    await cell(page, move).hover();
    const [, points] = /(\d+) points?$/.exec(await cell(page, move).getAttribute('aria-label'));
    expect(await preview(page).textContent()).toBe(`+${points}`);
    await cell(page, move).click();
  }
  expect(await result(page)).toBe('Board cleared!');
});

test('a small board is finished by keyboard, with each move announced', async () => {
  const page = await hall.open('#/game/clear-out');
  await page.getByText('More options').click();
  await page.getByRole('slider', { name: 'Columns' }).press('Home');
  await page.getByRole('slider', { name: 'Rows' }).press('Home');
  await button(page, 'Play').press('Enter');
  await page.locator('.stage').waitFor();
  expect(await page.getByRole('gridcell').count()).toBe(16);
  for (const move of await clearingLine(page)) {
    await arrowTo(page, move);
    const [, size] = /group of (\d+)/.exec(await cell(page, move).getAttribute('aria-label'));
    await page.keyboard.press('Enter');
    await expect.poll(() => announced(page)).toMatch(new RegExp(`${size} \\w+ \\w+ removed`));
  }
  await expect.poll(() => announced(page)).toContain('Board cleared: 1,000 points more.');
});

test('15×15 is finished by touch on a phone: one tap shows a group, another anywhere on it takes it', async () => {
  const page = await open(board('standard'), phone);
  const { x, y, width, height } = await cell(page, 'a1').boundingBox();
  const tap = (at) =>
    page.touchscreen.tap(x + ((at % 15) + 0.5) * width, y + (Math.floor(at / 15) + 0.5) * height);
  for (let match = await savedMatch(page); !match.outcome; ) {
    const { depth } = match;
    const [group] = groupsOf(match.state.board).sort((first, second) => second.length - first.length);
    await tap(group[0]);
    if (depth === 0) {
      expect(await preview(page).textContent()).toBe(`+${(group.length - 2) ** 2}`);
      expect([(await savedMatch(page)).depth, await scrolls(page)]).toEqual([0, false]);
    }
    await tap(group.at(-1));
    match = await matchWhen(page, (now) => now.depth === depth + 1);
  }
  expect(await result(page)).toMatch(/tiles left$/);
  expect(await scrolls(page)).toBe(false);
});

test('a lone tile says why, a double click moves once, undo restores, and a hint gives a reason', async () => {
  const page = await hall.open('#/game/clear-out');
  await startFromIntro(page);
  const labels = () => page.getByRole('gridcell').evaluateAll((cells) => cells.map((one) => one.ariaLabel));
  const before = await labels();
  await page.getByRole('gridcell', { name: /alone/ }).first().click();
  expect(await page.locator('.status').textContent()).toContain('touches no other like it');
  await page
    .getByRole('gridcell', { name: /group of/ })
    .last()
    .dblclick();
  await matchWhen(page, (match) => match.depth > 0);
  await button(page, 'Undo').click();
  await expect.poll(labels).toEqual(before);
  await page.keyboard.press('h');
  await page.locator('.mark-area').first().waitFor();
  await page.keyboard.press('h');
  await expect.poll(() => page.locator('.status').textContent()).toMatch(/\. It /);
});

test('stretched cells keep their symbols in shape, and the coach’s marks on their tiles', async () => {
  const page = await open(board('casual'), phone);
  const { width, height } = await cell(page, 'a1').boundingBox();
  expect(height / width).toBeGreaterThan(1.3);
  const scales = await page
    .locator('.board-layer path[d^="M0 24C"]')
    .first()
    .evaluate((heart) => {
      const { a, d } = heart.getScreenCTM();
      return [a, d];
    });
  expect(scales[0]).toBeCloseTo(scales[1], 3);

  await button(page, 'Hint').tap();
  await button(page, 'Show').tap();
  const marked = await page.locator('.mark-best').last().boundingBox();
  const selected = await page.locator('[aria-selected]').all();
  const boxes = await Promise.all(selected.map((one) => one.boundingBox()));
  const off = (box) => Math.hypot(box.x - marked.x, box.y - marked.y, box.height - marked.height);
  expect(Math.min(...boxes.map(off))).toBeLessThan(6);
});

import { expect, test } from 'vitest';
import { seaBattle } from '../src/games/sea-battle/rules.ts';
import { desktop, phone } from './support/hall.ts';
import {
  announced,
  arrowTo,
  button,
  cell,
  matchWhen,
  result,
  scrolls,
  startFromIntro,
} from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const ownBoard = (page) => page.getByRole('grid', { name: 'Your fleet' });
const target = (page) => page.getByRole('grid', { name: 'Enemy waters' });
const label = (board, name) => cell(board, name).getAttribute('aria-label');
const status = (page) => page.locator('.status').textContent();

/** Opens a game against the computer in which the person fires first. */
async function start(preset, device = desktop) {
  const page = await hall.open('#/game/sea-battle', { ...device, reducedMotion: 'reduce' });
  await page.getByRole('radio', { name: preset, exact: true }).check();
  await page.getByText('More options').click();
  await page.getByRole('group', { name: 'First shot' }).getByRole('radio', { name: 'Blue' }).check();
  await startFromIntro(page);
  return page;
}

/** The cells of each of the computer's ships, read from the saved game once both fleets are laid. */
async function enemyShips(page) {
  const { state, options } = await matchWhen(page, (match) => match.depth >= 2);
  await target(page).waitFor();
  return state.fleets[1].map((ship) => ship.map((part) => seaBattle.typed.formatMove(part, options)));
}

async function shipCells(page) {
  await ownBoard(page).waitFor();
  const labels = await ownBoard(page)
    .getByRole('gridcell')
    .evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  return labels.filter((each) => !/water|ruled out/.test(each));
}

/** The four screens, each with the least width of a cell on the large board. */
async function expectToFit(page, leastCells) {
  const screens = [
    [360, 640],
    [640, 360],
    [768, 1024],
    [1366, 768],
  ];
  for (const [index, [width, height]] of screens.entries()) {
    await page.setViewportSize({ width, height });
    const cutOff = await page.locator('.stage').evaluate((stage) => {
      const room = stage.getBoundingClientRect();
      return [...stage.querySelectorAll('.board, .button, input, li')].filter((part) => {
        const { left, top, right, bottom, width: shown } = part.getBoundingClientRect();
        return (
          shown > 0 &&
          Math.max(room.left - left, room.top - top, right - room.right, bottom - room.bottom) > 1
        );
      }).length;
    });
    expect([cutOff, await scrolls(page)], `${width}×${height}`).toEqual([0, false]);
    expect((await cell(page, 'a1').first().boundingBox()).width).toBeGreaterThanOrEqual(leastCells[index]);
  }
}

async function laidFleet(page) {
  await button(page, 'Ready').click();
  const match = await matchWhen(page, (now) => now.played[0] === 1);
  return match.steps().find(({ seat }) => seat === 0).text;
}

test('a game opens on a shuffled fleet, with typing one tap away', async () => {
  const page = await start('Classic');
  expect([(await shipCells(page)).length, await page.getByRole('textbox').count()]).toEqual([17, 0]);
  await button(page, 'Type').click();
  for (const ends of ['a1 e1', 'a3 d3', 'a5 c5', 'a7 c7', 'a9 b9']) {
    await page.keyboard.type(ends);
    await page.keyboard.press('Enter');
  }
  expect(await laidFleet(page)).toBe('a1-e1 a3-d3 a5-c5 a7-c7 a9-b9');
});

test('the boards fill each screen while placing and in battle', async () => {
  const page = await start('Russian');
  await expectToFit(page, [32, 25, 64, 64]);
  await button(page, 'Ready').click();
  await enemyShips(page);
  await expectToFit(page, [32, 26, 64, 56]);
});

test('a hunt has one large board, draws each wreck, and is reviewed', async () => {
  const page = await hall.open('#/game/sea-battle', { ...desktop, reducedMotion: 'reduce' });
  await startFromIntro(page, 'Hunt');
  const { state, options } = await matchWhen(page, () => true);
  const [carrier, ...others] = state.fleets[1].map((ship) =>
    ship.map((part) => seaBattle.formatMove(part, options)),
  );
  expect([await page.getByRole('grid').count(), await page.locator('.sea-vessel').count()]).toEqual([1, 0]);
  await expectToFit(page, [32, 27, 68, 64]);

  for (const name of carrier) await cell(target(page), name).click();
  await expect.poll(() => label(target(page), carrier[0])).toContain('carrier, sunk');
  expect(await page.locator('.sea-wreck').count()).toBe(1);
  for (const name of others.flat()) await cell(target(page), name).click();
  expect(await result(page)).toBe('Fleet sunk');

  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByText('an expert’s score').first().waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.locator('.mark-heat').first().waitFor();
});

test.each([640, 844])('a hunt can be typed on a phone on its side, %i px wide', async (width) => {
  const page = await hall.open('#/daily/sea-battle', { viewport: { width, height: 360 } });
  await page.getByRole('textbox').fill('c4');
  await button(page, 'Fire').click();
  expect((await matchWhen(page, (match) => match.depth === 1)).steps()[0].text).toBe('c4');
  expect(await scrolls(page)).toBe(false);
});

test('a whole game by mouse: ships at the cursor, then turned and dragged', async () => {
  const page = await start('No-touch');
  const own = ownBoard(page);
  await button(page, 'Clear').click();
  await cell(own, 'j1').click();
  await cell(own, 'f2').click();
  expect(await status(page)).toContain('The battleship would touch the carrier.');
  await cell(own, 'a9').click({ button: 'right' });
  for (const name of ['a9', 'c3', 'e4', 'j9']) await cell(own, name).click();
  await cell(own, 'e5').click();
  await cell(own, 'j10').dragTo(cell(own, 'h8'));
  expect(await laidFleet(page)).toBe('f1-j1 a7-a10 c3-c5 e5-g5 h7-h8');

  const ships = await enemyShips(page);
  for (const name of ships[0]) await cell(target(page), name).click();
  for (const marked of await target(page)
    .getByRole('gridcell', { name: /ruled out/ })
    .all())
    await marked.click();
  expect(await status(page)).toContain('No ship can be on');
  for (const name of ships.slice(1).flat()) await cell(target(page), name).click();
  expect(await result(page)).toBe('You win');
  expect((await matchWhen(page, (match) => match.outcome)).played).toEqual([18, 1]);
});

test('a whole game by keyboard, with each ship and shot announced', async () => {
  const page = await start('No-touch');
  await button(page, 'Clear').press('Enter');
  await ownBoard(page).focus();
  await arrowTo(page, 'a9');
  await page.keyboard.press('Space');
  await page.keyboard.press('Enter');
  await expect.poll(() => announced(page)).toContain('Carrier on A6–A10. Place the battleship, 4 cells.');
  for (const name of ['c6', 'e6', 'g6', 'i6']) {
    await arrowTo(page, name);
    await page.keyboard.press('Enter');
  }
  await expect.poll(() => announced(page)).toContain('All ships are placed.');
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);

  for (const name of (await enemyShips(page)).flat()) {
    await arrowTo(page, name);
    await page.keyboard.press('Enter');
    await expect.poll(() => announced(page)).toContain(`${name.toUpperCase()}, hit`);
  }
  await expect.poll(() => announced(page)).toContain('hit, destroyer sunk.');
  expect(await result(page)).toBe('You win');
});

test('a whole game by touch on a phone: aim, then fire, with no scrolling', async () => {
  const page = await start('No-touch', phone);
  expect(await scrolls(page)).toBe(false);
  await button(page, 'Ready').tap();
  const ships = await enemyShips(page);
  expect((await cell(target(page), 'a1').boundingBox()).width).toBeGreaterThanOrEqual(32);
  for (const name of ships.flat()) {
    await cell(target(page), name).tap();
    expect(await label(target(page), name)).toContain('water');
    await cell(target(page), name).tap();
  }
  expect(await result(page)).toBe('You win');
  expect(await scrolls(page)).toBe(false);
});

test('the Fire button fires at the cell that a finger has aimed at', async () => {
  const page = await start('High Seas', phone);
  await button(page, 'Shuffle').tap();
  await button(page, 'Ready').tap();
  await enemyShips(page);
  await button(page, 'Fire').tap();
  expect(await status(page)).toBe('Aim at a cell first, or type one, such as B2.');
  await cell(target(page), 'c0').tap();
  await button(page, 'Fire').tap();
  expect((await matchWhen(page, (match) => match.depth === 4)).steps()[2].text).toBe('c1');
  expect(await status(page)).toContain('Your turn');
});

test('High Seas is typed with rows from 0, survives a reload, and reveals survivors at the end', async () => {
  const page = await start('High Seas');
  const type = async (question, text) => {
    await page.getByRole('textbox', { name: question }).fill(text);
    await page.keyboard.press('Enter');
  };
  await type('Destroyer, 2 cells', 'D3 F3');
  expect(await status(page)).toContain('Too long');
  await type('Destroyer, 2 cells', 'b2 b1');
  for (const ends of ['A0 C0', 'J7 J9', 'F3 F6', 'D5 H5']) await type('its two ends', ends);
  expect(await status(page)).toContain('The carrier would overlap the battleship at F5.');
  await type('Carrier, 5 cells', 'A9 E9');
  expect(await laidFleet(page)).toBe('a10-e10 f4-f7 a1-c1 j8-j10 b2-b3');

  const [[bow, next]] = await enemyShips(page);
  await type('Cell to fire at', bow);
  await matchWhen(page, (match) => match.depth === 4);
  await page.reload();
  expect(await label(target(page), bow)).toContain('hit');
  expect(await label(target(page), next)).toContain('water');
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect.poll(() => label(target(page), next)).toContain('carrier');
});

test('on a phone, the review enlarges one’s own board for the odds that the computer had', async () => {
  const page = await start('Classic', phone);
  await button(page, 'Ready').tap();
  await enemyShips(page);
  for (const _ of ['aim', 'fire']) await cell(target(page), 'e5').tap();
  await matchWhen(page, (match) => match.depth === 4);
  await button(page, 'Resign').tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).tap();
  await page.getByRole('link', { name: 'Review' }).tap();
  await page.getByText('Estimated chance').first().waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.locator('.sea-own .mark-heat').first().waitFor();
  expect((await ownBoard(page).boundingBox()).width).toBeGreaterThan(
    2 * (await target(page).boundingBox()).width,
  );
});

test('a half-placed fleet survives a reload, and stays out of the next game', async () => {
  const page = await start('High Seas');
  for (const name of ['c0', 'e9']) await cell(ownBoard(page), name).click();
  await page.reload();
  expect(await label(ownBoard(page), 'd0')).toBe('D0, destroyer');
  expect(await label(ownBoard(page), 'g9')).toBe('G9, cruiser');
  await page.goBack();
  await startFromIntro(page);
  expect(await ownBoard(page).getByRole('gridcell', { name: /water/ }).count()).toBe(100);
});

test('two people at one screen never see each other’s ships', async () => {
  const page = await hall.open('#/game/sea-battle');
  await startFromIntro(page, 'Friend here');
  const lift = () => page.locator('.curtain button').click();
  await page.locator('.curtain, .sea-placement').first().waitFor();
  if (await page.locator('.curtain').isVisible()) await lift();
  const first = await shipCells(page);
  await button(page, 'Ready').click();
  await lift();
  expect(await shipCells(page)).not.toEqual(first);
});

test('someone who watches two computers has no fleet and no gun', async () => {
  const page = await hall.open('#/game/sea-battle');
  await startFromIntro(page, 'Watch');
  await matchWhen(page, (match) => match.depth >= 3);
  expect(await page.locator('.sea-title b').allTextContents()).toEqual(['Red’s fleet', 'Blue’s fleet']);
  expect(await button(page, 'Fire').count()).toBe(0);
});

test('a custom fleet keeps its names as text, and one that cannot fit is refused', async () => {
  const page = await hall.open('#/game/sea-battle');
  await page.getByText('More options').click();
  await page.getByRole('textbox', { name: 'Name of ship 1' }).fill('<b>Ark</b>');
  await page.getByRole('slider', { name: 'Board size' }).fill('6');
  await button(page, 'Lengthen the <b>Ark</b>').click({ clickCount: 2 });
  await page.getByText('The <b>Ark</b> is longer than the board.').first().waitFor();
  await page.getByRole('slider', { name: 'Board size' }).fill('16');
  await startFromIntro(page);
  await button(page, 'Clear').click();
  await cell(ownBoard(page), 'a16').click();
  expect(await label(ownBoard(page), 'f16')).toBe('F16, <b>Ark</b>');
});

import { expect, test } from 'vitest';
import { reversiEntry } from '../src/games/reversi.ts';
import { desktop, phone } from './support/hall.ts';
import { button, cell, loaded, matchWhen, savedGames, savedMatch, startFromIntro } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

async function centreOf(locator) {
  await locator.click({ trial: true });
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A clock cannot be paused in its past, so the time leaves room for a slow machine. */
const stopClock = async (page) => page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));

/** The page's clock stands still between the two, so a slow machine cannot part them. */
async function twice(page, press) {
  await stopClock(page);
  await press();
  await page.clock.runFor(150);
  await page.waitForTimeout(500);
  await press();
  await page.clock.resume();
  await loaded(page);
  await page.waitForTimeout(1000);
}

async function doubleTap(page, locator) {
  const point = await centreOf(locator);
  await twice(page, () => page.touchscreen.tap(...point));
}

async function open(address, device = phone) {
  const page = await hall.open(address, device);
  await page.clock.install();
  return page;
}

async function lostGame(screen, device) {
  const page = await open('', device);
  await store(page, [savedAs('lost', resigned(underWay(reversiEntry)), [person, computer('beginner')])]);
  await page.goto(`${hall.url}#/${screen}/lost`);
  return page;
}

const peoplesMoves = async (page) =>
  (await savedGames(page))
    .filter(({ id }) => id !== 'lost')
    .map(({ seating, summary }) => summary.played[seating.findIndex(({ kind }) => kind === 'person')]);

test('a double tap on a card, Play, Rematch or Play on makes one game, and no move in it', async () => {
  const card = await open('');
  await doubleTap(card, card.getByRole('link', { name: 'Play Clear-out' }));
  expect(await peoplesMoves(card)).toEqual([0]);
  const intro = await open('#/game/reversi');
  await doubleTap(intro, button(intro, 'Play'));
  expect([await peoplesMoves(intro), await intro.locator('dialog, .refused, .advice').count()]).toEqual([
    [0],
    0,
  ]);
  const rematch = await lostGame('play');
  await doubleTap(rematch, button(rematch, 'Rematch'));
  expect([await peoplesMoves(rematch), await rematch.locator('dialog, .refused, .advice').count()]).toEqual([
    [0],
    0,
  ]);
  const review = await lostGame('review');
  await button(review, 'First move').tap();
  await doubleTap(review, button(review, 'Play on'));
  expect(await peoplesMoves(review)).toEqual([0]);
});

test('a double Enter on Rematch makes one game, and presses nothing in it', async () => {
  const page = await lostGame('play', desktop);
  await button(page, 'Rematch').focus();
  await twice(page, () => page.keyboard.press('Enter'));
  expect([await peoplesMoves(page), await page.locator('.refused').count()]).toEqual([[0], 0]);
});

test('stepping through a review counts every tap', async () => {
  const page = await lostGame('review');
  await button(page, 'First move').tap();
  await doubleTap(page, button(page, 'Next move'));
  expect(await page.locator('.frame-title p').textContent()).toMatch(/^Move 3 of/);
});

test('the curtain stays down for stray presses, and lifting it fires no shot', async () => {
  const page = await open('#/game/sea-battle');
  await startFromIntro(page, 'Friend here');
  const ready = await centreOf(button(page, 'I am ready'));
  for (const _ of ['Blue', 'Red']) {
    await button(page, 'I am ready').tap();
    await button(page, 'Shuffle').tap();
    await button(page, 'Ready').tap();
    await matchWhen(page, (match) => match.depth > 0);
  }
  if ((await savedMatch(page)).toMove[0] === 1) {
    await cell(page.locator('.sea-target'), 'j10').waitFor();
    for (const _ of ['aim', 'fire']) await cell(page.locator('.sea-target'), 'j10').tap();
  }
  await page.locator('.curtain').waitFor();
  await stopClock(page);
  await page.reload();
  await page.locator('.curtain').waitFor();
  await page.touchscreen.tap(...ready);
  await page.clock.resume();
  await page.waitForTimeout(1500);
  await page.keyboard.press('Enter');
  expect(await page.getByRole('grid').count()).toBe(0);
  await doubleTap(page, button(page, 'I am ready'));
  expect([
    await page.getByRole('grid').count(),
    await page.locator('.board-cursor.by-touch').count(),
  ]).toEqual([2, 0]);
});

test('after typing a fleet, typing a cell fires at it', async () => {
  const page = await hall.open('#/new/sea-battle');
  await button(page, 'Type').click();
  expect(await button(page, 'Hint').isDisabled()).toBe(true);
  await page.getByRole('textbox').focus();
  for (const ends of ['a1 e1', 'a2 d2', 'a3 c3', 'a4 c4', 'a5', 'a5 b5']) {
    await page.keyboard.type(ends);
    await page.keyboard.press('Enter');
    if (ends === 'a5')
      expect(await page.locator('.status').textContent()).toMatch(/destroyer.*(A1 A2|2 cells)/);
  }
  await page.keyboard.press('Enter');
  await matchWhen(page, (match) => match.depth >= 2 && match.toMove[0] === 0);
  await page.keyboard.type('h3');
  await page.keyboard.press('Enter');
  const match = await matchWhen(page, ({ played }) => played[0] === 2);
  expect([match.assisted, match.steps().findLast(({ seat }) => seat === 0).text]).toEqual([false, 'h3']);
});

test('a Vertex chip lands under the finger that drops it', async () => {
  const page = await hall.open('#/new/vertex', phone);
  const middle = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    return [{ x: x + width / 2, y: y + height / 2 }];
  };
  const [from, to] = [await middle(button(page, 'Plain chip').first()), await middle(cell(page, 'a10'))];
  const screen = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ['touchStart', from],
    ['touchMove', to],
    ['touchEnd', []],
  ])
    await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  expect((await matchWhen(page, ({ depth }) => depth > 0)).steps()[0].text).toBe('a10');
});

test('sound is started within the first tap, as Safari demands', async () => {
  const page = await hall.open('#/new/reversi', phone);
  await cell(page, 'd3').waitFor();
  await page.evaluate(() => {
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = function () {
      window.resumedIn ??= window.event?.type ?? 'no gesture';
      return resume.call(this);
    };
  });
  await page.locator('.players').tap();
  expect(await page.evaluate(() => window.resumedIn)).toBe('click');
});

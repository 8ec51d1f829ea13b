import { expect, test } from 'vitest';
import { fastRandom } from '../src/core/rules/random.ts';
import { casual } from '../src/games/vertex/bots/by-habit.ts';
import { classic, moveName } from '../src/games/vertex/rules.ts';
import { desktop, phone } from './support/hall.ts';
import {
  announced,
  arrowTo,
  button,
  cell,
  chooseLevel,
  matchWhen,
  result,
  savedMatch,
  scrolls,
  startFromIntro,
} from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const SIDES = ['Red', 'Yellow'];

/** Plays as `casual` does for the given seats, placing each chip with `place`, and returns the winner. */
async function race(page, seats, place) {
  for (let depth = 0; ; ) {
    const match = await matchWhen(
      page,
      (now) => now.depth >= depth && (now.outcome || seats.includes(now.toMove[0])),
    );
    if (match.outcome) return match.outcome.winner;
    const [seat] = match.toMove;
    const move = casual.chooseMove({ view: match.state, seat }, { random: fastRandom(depth) });
    await place(moveName({ ...move, wild: false }), move.wild, seat);
    depth = match.depth + 1;
  }
}

const chip = (page, wild) => button(page, wild ? 'Wild chip' : 'Plain chip').first();
const status = (page) => page.locator('.status').textContent();

async function pickUp(page, wild) {
  await chip(page, wild).hover();
  await page.mouse.down();
}

async function carryTo(page, name) {
  const { x, y, width, height } = await cell(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
}

test('a whole game against the expert, dragging each chip with the mouse', async () => {
  const page = await hall.open('#/game/vertex', { ...desktop, reducedMotion: 'reduce' });
  await chooseLevel(page, 'Expert');
  await startFromIntro(page);
  const winner = await race(page, [0], async (name, wild) => {
    await pickUp(page, wild);
    await carryTo(page, name);
    await page.mouse.up();
  });
  expect(await result(page)).toBe(['You win', 'Computer wins'][winner]);
});

test('a whole game by keyboard, with chips and deals announced', async () => {
  const page = await hall.open('#/game/vertex', { ...desktop, reducedMotion: 'reduce' });
  await page.getByRole('radio', { name: 'Friend here' }).check();
  await page.keyboard.press('Enter');
  await page.locator('.stage').waitFor();
  const heard = [];
  const winner = await race(page, [0, 1], async (name, wild, seat) => {
    if (wild) {
      await chip(page, true).press('Enter');
      await page.getByRole('grid').focus();
    }
    await arrowTo(page, name);
    await page.keyboard.press('Enter');
    await expect
      .poll(() => announced(page))
      .toMatch(new RegExp(`${SIDES[seat]} (wild )?${name.toUpperCase()}\\.`));
    heard.push(await announced(page));
  });
  expect(heard.join(' ')).toMatch(/Yellow is dealt [23] chips\./);
  await expect.poll(() => announced(page)).toContain(`${SIDES[winner]} wins`);
});

test('a whole game by touch on a phone, with cells of 32 px, chips of 44 px and no scrolling', async () => {
  const page = await hall.open('#/game/vertex', { ...phone, reducedMotion: 'reduce' });
  await startFromIntro(page, 'Duel', 'Friend here');
  expect((await cell(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(32);
  expect((await chip(page, false).boundingBox()).width).toBeGreaterThanOrEqual(44);
  const winner = await race(page, [0, 1], async (name) => {
    expect(await scrolls(page)).toBe(false);
    await cell(page, name).tap();
    await cell(page, name).tap();
  });
  expect(await result(page)).toBe(`${SIDES[winner]} wins`);
  expect(await scrolls(page)).toBe(false);
});

test('the page opens on summit, and classic is one tap away', async () => {
  const page = await hall.open('#/game/vertex');
  expect(await page.getByRole('radio', { name: 'Summit' }).isChecked()).toBe(true);
  await startFromIntro(page, 'Classic');
  expect((await savedMatch(page)).options).toEqual(classic);
});

test.each([
  [360, 640],
  [640, 360],
  [768, 1024],
  [1366, 768],
])('at %i×%i the board fills the stage one way, and both hands lie inside it', async (width, height) => {
  const page = await hall.open('#/new/vertex', { viewport: { width, height } });
  await chip(page, false).waitFor();
  const stage = await page.locator('.stage').boundingBox();
  const board = await page.locator('.board').boundingBox();
  expect(Math.max(board.width / stage.width, board.height / stage.height)).toBeGreaterThan(0.98);
  for (const part of await page.locator('.board, .vertex-rack').all()) {
    const box = await part.boundingBox();
    const margins = [
      box.x - stage.x,
      box.y - stage.y,
      stage.x + stage.width - box.x - box.width,
      stage.y + stage.height - box.y - box.height,
    ];
    expect(Math.min(...margins)).toBeGreaterThan(-1);
  }
  expect((await chip(page, false).boundingBox()).width).toBeGreaterThanOrEqual(44);
  expect(await scrolls(page)).toBe(false);
});

test('a drag that is refused, leaves the board or is cancelled costs nothing', async () => {
  const page = await hall.open('#/new/vertex');
  await pickUp(page, false);
  await carryTo(page, 'c5');
  await page.mouse.up();
  await expect.poll(() => status(page)).toBe('Your first chip goes on your home, A10.');
  await pickUp(page, false);
  await page.mouse.move(2, 2, { steps: 2 });
  await page.mouse.up();
  await pickUp(page, false);
  await carryTo(page, 'a10');
  await page.keyboard.press('Escape');
  await page.mouse.up();
  expect(await cell(page, 'a10').getAttribute('aria-label')).toBe('A10, Red’s home, legal');
  expect((await savedMatch(page)).depth).toBe(0);
});

test('in the lesson, a power lights a lamp, only the wild chip can leap, and waiting wins', async () => {
  const page = await hall.open('#/learn/vertex', { ...desktop, reducedMotion: 'reduce' });
  const whenLegal = (name) => cell(page, name).and(page.getByRole('gridcell', { name: /legal/ }));
  for (const name of ['a10', 'a9', 'b9']) await whenLegal(name).click();
  await page.getByRole('img', { name: 'Red holds 1 power' }).waitFor();
  expect(await whenLegal('i10').getAttribute('aria-label')).toBe('I10, legal for a wild chip');
  await chip(page, false).click();
  await expect.poll(() => cell(page, 'i10').getAttribute('aria-label')).toBe('I10, empty');
  await chip(page, true).press('Enter');
  await whenLegal('i10').click();
  await page.getByText('The snow starts on row 4').first().waitFor();
  for (const name of ['b10', 'c3', 'b2', 'a1']) await whenLegal(name).click();
  await page.getByText('Take a power, stay below the snow').first().waitFor();
});

test('the demonstration plays, and can be paused', async () => {
  const page = await hall.open('#/game/vertex');
  await page.getByText('A chip leans on one of its own colour').waitFor();
  await button(page, 'Pause the demonstration').click();
  expect(await button(page, 'Play the demonstration').isVisible()).toBe(true);
});

import { expect, test } from 'vitest';
import { seedFromText } from '../src/core/match/seed.ts';
import { fastRandom, pick } from '../src/core/rules/random.ts';
import { presets } from '../src/games/jewels/options.ts';
import { jewels } from '../src/games/jewels/rules.ts';
import { playMoves, startMatch } from '../src/testing/play.ts';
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
const still = { reducedMotion: 'reduce' };

async function openBoard(changes, device = desktop, seed = '1') {
  const options = encodeURIComponent(JSON.stringify({ ...presets.classic, ...changes }));
  const page = await hall.open(`#/board/jewels/${jewels.version}/${seedFromText(seed)}/${options}`, device);
  await page.locator('.jewels').waitFor();
  return page;
}

async function openDuel(opponent, device) {
  const page = await hall.open('#/game/jewels', device);
  await page.getByRole('radio', { name: 'Duel' }).check();
  await page.getByText('More options').click();
  await page.getByRole('slider', { name: 'Moves' }).fill('2');
  await startFromIntro(page, opponent);
  return page;
}

const side = (page, seat = 0) => page.locator('.jewels-side').nth(seat);
const atRest = (page, seat = 0) => side(page, seat).and(page.locator('[data-moving=false]')).waitFor();
const swaps = (match, seat = 0) =>
  jewels.legalMoves(match.view(seat), seat).map((swap) => jewels.formatMove(swap, match.options).split('-'));
const drawn = (page, seat = 0) =>
  side(page, seat)
    .locator('[data-jewel]')
    .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.jewel)));
const points = (match) => `${match.state.sides[0].score.toLocaleString('en')} points`;

async function centre(within, name) {
  const { x, y, width, height } = await cell(within, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Makes a seat's moves through `swap`, checking after each that the picture agrees with the record. */
async function playSide(page, swap, seat = 0) {
  for (let made = 0; ; made++) {
    const match = await matchWhen(page, ({ played }) => played[seat] === made);
    await atRest(page, seat);
    await expect.poll(() => drawn(page, seat)).toEqual(match.state.sides[seat].jewels);
    if (!match.toMove.includes(seat)) return match;
    await swap(...swaps(match, seat)[0], made);
  }
}

/** Two activations within one task, as fast as input can come. */
const clickAtOnce = (page, names) =>
  page.evaluate(async (cells) => {
    for (const name of cells) {
      document.querySelector(`[aria-label^="${name.toUpperCase()},"]`).click();
      await Promise.resolve();
    }
  }, names);

test('a whole game by mouse, with drags and with two clicks', async () => {
  const page = await openBoard({ moves: 4 });
  const match = await playSide(page, async (from, to, made) => {
    if (made % 2) return cell(page, from).dragTo(cell(page, to));
    await cell(page, to).click();
    await cell(page, from).click();
  });
  expect(await result(page)).toBe(points(match));
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect.poll(() => page.locator('.jewels-effects > *').count()).toBe(0);
});

test('a whole game by keyboard, with each pick and each score announced', async () => {
  const page = await openBoard({ moves: 3 }, { ...desktop, ...still });
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect.poll(() => announced(page)).toContain('Nothing selected.');
  const match = await playSide(page, async (from, to, made) => {
    await arrowTo(page, from);
    await page.keyboard.press('Enter');
    await expect.poll(() => announced(page)).toContain(`${from.toUpperCase()} selected.`);
    await page.keyboard.press(from[0] === to[0] ? 'ArrowDown' : 'ArrowRight');
    await expect
      .poll(() => announced(page))
      .toContain(`Swapped ${from.toUpperCase()} and ${to.toUpperCase()}.`);
    await expect.poll(() => announced(page)).toContain(`in all. ${2 - made} move`);
  });
  expect(await result(page)).toBe(points(match));
});

test('a whole game by swipes and taps on a phone, with cells of 42 px and no scrolling', async () => {
  const page = await openBoard({ moves: 4 }, phone);
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
  expect((await cell(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(42);
  const match = await playSide(page, async (from, to, made) => {
    expect(await scrolls(page)).toBe(false);
    await touch('touchStart', await centre(page, from));
    if (made % 2) await touch('touchMove', await centre(page, to));
    await touch('touchEnd');
    if (made % 2 === 0) await cell(page, to).tap();
  });
  expect(await result(page)).toBe(points(match));
  expect(await scrolls(page)).toBe(false);
});

test('a swap that makes no run bounces back, says why, and costs nothing', async () => {
  const page = await openBoard({});
  const match = await savedMatch(page);
  expect(swaps(match)).not.toContainEqual(['a1', 'b1']);
  await clickAtOnce(page, ['a1', 'b1']);
  await expect.poll(() => announced(page)).toContain('Swapping A1 and B1 lines up no three alike.');
  expect(await drawn(page)).toEqual(match.state.sides[0].jewels);
  expect(await page.locator('.jewels-moves').textContent()).toBe('30 moves left');
});

test('no swap is taken while jewels move, and input comes back though every timer and animation is lost', async () => {
  const page = await openBoard({});
  const start = await savedMatch(page);
  const [first] = swaps(start);
  const [second] = swaps(playMoves(start, [first.join('-')]));
  await page.evaluate(() => {
    window.setTimeout = () => 0;
    Element.prototype.animate = () => new Animation();
  });
  await clickAtOnce(page, [...first, ...second]);
  expect(await page.locator('.status').textContent()).toBe('The jewels are still moving.');
  expect((await savedMatch(page)).depth).toBe(1);
  await expect
    .poll(async () => {
      await clickAtOnce(page, second);
      return (await savedMatch(page)).depth;
    })
    .toBe(2);
});

test('a move made in a hidden tab is shown at once, and locks nothing', async () => {
  const page = await openBoard({});
  const start = await savedMatch(page);
  const [first] = swaps(start);
  await page.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  await clickAtOnce(page, first);
  const next = await matchWhen(page, ({ depth }) => depth === 1);
  expect(await drawn(page)).toEqual(next.state.sides[0].jewels);
  await clickAtOnce(page, swaps(next)[0]);
  await matchWhen(page, ({ depth }) => depth === 2);
});

test('a storm of clicks leaves a picture that agrees with the record', async () => {
  const page = await openBoard({ colours: 5 });
  const random = fastRandom('storm');
  for (let burst = 0; burst < 25; burst++) {
    const moves = swaps(await savedMatch(page));
    await clickAtOnce(page, [...pick(moves, random), ...pick(moves, random), pick(moves, random)[0]]);
    await page.waitForTimeout(random.below(200));
  }
  await atRest(page);
  const match = await savedMatch(page);
  expect(match.depth).toBeGreaterThan(0);
  expect(await drawn(page)).toEqual(match.state.sides[0].jewels);
});

test('a reshuffle is shown and stated', async () => {
  const options = { columns: 5, rows: 5, colours: 8 };
  const reshuffles = (seed) => {
    const match = startMatch(jewels, { options, seed });
    return playMoves(match, [swaps(match)[0].join('-')])
      .steps()[0]
      .events.some(({ code }) => code === 'reshuffled');
  };
  const page = await openBoard(options, desktop, [...'0123456789abcdef'].find(reshuffles));
  await clickAtOnce(page, swaps(await savedMatch(page))[0]);
  const match = await matchWhen(page, ({ depth }) => depth === 1);
  await atRest(page);
  expect(await drawn(page)).toEqual(match.state.sides[0].jewels);
  expect(await page.locator('.status').textContent()).toContain(
    'No swap was left, so the board was reshuffled.',
  );
});

test('a hint gives an area, then a swap that can be made', async () => {
  const page = await openBoard({});
  await button(page, 'Hint').click();
  await button(page, 'Show').click();
  const [move] = (await page.locator('.status').textContent()).toLowerCase().match(/[a-h]\d-[a-h]\d/);
  expect(swaps(await savedMatch(page))).toContainEqual(move.split('-'));
  expect(await page.locator('.mark-best').count()).toBe(2);
});

test('a blitz ends on the clock', async () => {
  const page = await hall.open('#/game/jewels', { ...desktop, ...still });
  await page.clock.install();
  await startFromIntro(page, 'Blitz');
  await clickAtOnce(page, swaps(await savedMatch(page))[0]);
  const match = await matchWhen(page, ({ depth }) => depth === 1);
  await page.clock.fastForward(91_000);
  expect(await result(page)).toBe(points(match));
});

test('a duel against the computer, on two boards side by side', async () => {
  const page = await openDuel('Computer', desktop);
  const [own, other] = [await side(page, 0).boundingBox(), await side(page, 1).boundingBox()];
  expect(other).toMatchObject({ y: own.y, width: own.width });
  expect(other.x).toBeGreaterThanOrEqual(own.x + own.width);
  await playSide(page, (from, to) => cell(side(page), from).dragTo(cell(side(page), to)));
  const { outcome, state } = await matchWhen(page, (match) => match.outcome);
  expect(await result(page)).toBe(['You win', 'Computer wins'][outcome.winner] ?? 'Draw');
  await expect.poll(() => drawn(page, 1)).toEqual(state.sides[1].jewels);
});

test('two people share a phone, where a tap brings the miniature forward', async () => {
  const page = await openDuel('Friend here', { ...phone, ...still });
  for (const seat of [0, 1]) {
    const cellWidth = async (of) => (await cell(side(page, of), 'a1').boundingBox()).width;
    expect(await cellWidth(seat)).toBeGreaterThanOrEqual(42);
    expect(await cellWidth(1 - seat)).toBeLessThan(21);
    expect(await scrolls(page)).toBe(false);
    const tapBoth = async (from, to) => {
      await cell(side(page, seat), from).tap();
      await cell(side(page, seat), to).tap();
    };
    await playSide(page, tapBoth, seat);
    await page.getByRole('button', { name: /other board/ }).tap();
  }
  expect(await result(page)).toMatch(/Player \d wins|Draw/);
});

/** The width of the player's cells, once it is sure that nothing scrolls or leaves the stage. */
async function cellWidthAt(page, width, height) {
  await page.setViewportSize({ width, height });
  expect(await scrolls(page)).toBe(false);
  const stage = await page.locator('.stage').boundingBox();
  for (const part of await page.locator('.board, .jewels-name, .jewels-moves').all()) {
    const box = await part.boundingBox();
    expect(Math.min(box.x - stage.x, box.y - stage.y)).toBeGreaterThan(-1);
    expect(box.x + box.width).toBeLessThan(stage.x + stage.width + 1);
    expect(box.y + box.height).toBeLessThan(stage.y + stage.height + 1);
  }
  return (await cell(side(page), 'a1').boundingBox()).width;
}

test('a board, and a duel, fill the stage of every screen', async () => {
  const [alone, duel] = [await openBoard({}), await openDuel('Computer', desktop)];
  for (const [width, height, leastAlone, leastInDuel] of [
    [360, 640, 42, 42],
    [640, 360, 34, 32],
    [844, 360, 34, 34],
    [768, 1024, 85, 70],
    [1366, 768, 78, 54],
  ]) {
    expect(await cellWidthAt(alone, width, height)).toBeGreaterThanOrEqual(leastAlone);
    expect(await cellWidthAt(duel, width, height)).toBeGreaterThanOrEqual(leastInDuel);
  }
});

test('a wide board grows taller to fill an upright phone, and a tap still finds its jewel', async () => {
  const page = await openBoard(presets.plain, { ...phone, ...still });
  const [stage, side] = await Promise.all(
    ['.stage', '.jewels-side'].map((part) => page.locator(part).boundingBox()),
  );
  expect(side.height / stage.height).toBeGreaterThan(0.9);
  expect(await scrolls(page)).toBe(false);
  const match = await savedMatch(page);
  const move = jewels.formatMove(jewels.legalMoves(match.view(0), 0).at(-1), match.options);
  for (const name of move.match(/[a-z]\d+/g)) await cell(page, name).tap();
  expect((await matchWhen(page, (now) => now.depth === 1)).steps()[0].text).toBe(move);
});

test('the board repeats no score, and only a screen reader is told which jewels can be swapped', async () => {
  const page = await openBoard({}, { ...desktop, ...still });
  await clickAtOnce(page, swaps(await savedMatch(page))[0]);
  const match = await matchWhen(page, ({ depth }) => depth === 1);
  await expect.poll(() => page.locator('.jewels-scoreboard').textContent()).toBe('29 moves left');
  expect(await page.locator('.player-score').textContent()).toBe(String(match.state.sides[0].score));
  const told = await page
    .locator('[aria-label$="can be swapped"]')
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.split(',')[0].toLowerCase()));
  expect(new Set(told)).toEqual(new Set(swaps(match).flat()));
});

test('two people swipe at the same moment on one tablet', async () => {
  const page = await openDuel('Friend here', { ...phone, viewport: { width: 1180, height: 820 } });
  const [swap] = swaps(await savedMatch(page));
  const fingers = (name) =>
    Promise.all([0, 1].map(async (id) => ({ id, ...(await centre(side(page, id), name)) })));
  const device = await page.context().newCDPSession(page);
  await page.locator('.shield').waitFor({ state: 'hidden' });
  await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: await fingers(swap[0]) });
  await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: await fingers(swap[1]) });
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => (await savedMatch(page)).played).toEqual([1, 1]);
});

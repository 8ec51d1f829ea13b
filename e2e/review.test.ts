import { expect, test } from 'vitest';
import { Match } from '../src/core/match/match.ts';
import { seedFromText } from '../src/core/match/seed.ts';
import { reversi } from '../src/games/reversi/rules.ts';
import { playMoves } from '../src/testing/play.ts';
import { phone } from './support/hall.ts';
import {
  announced,
  button,
  cell,
  chooseLevel,
  matchWhen,
  result,
  savedGames,
  scrolls,
} from './support/play.ts';
import { computer, person, resigned, savedAs, store } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const remark = (page) => page.locator('.remark').textContent();

async function paste(text, device) {
  const page = await hall.open('#/games', device);
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill(text);
  await button(page, 'Open').click();
  return page;
}

/** The cell that the coach outlines as best, read off the picture. */
async function markedBest(page) {
  const [x, y] = (await page.locator('.mark-best').getAttribute('transform')).match(/\d+/g);
  return `${'abcdefgh'[(x - 50) / 100]}${(y - 50) / 100 + 1}`;
}

test('from a lost game, through its review, to trying a turning point again', async () => {
  const page = await hall.open('#/game/reversi', { reducedMotion: 'reduce' });
  await chooseLevel(page, 'Club');
  await button(page, 'Play').click();
  await page.locator('.stage').waitFor();
  for (let played = 0; ; played++) {
    const match = await matchWhen(page, (now) => now.played[0] === played && now.toMove[0] !== 1);
    if (match.outcome) break;
    await page.getByRole('gridcell', { name: /legal/ }).first().click();
  }
  expect(await result(page)).toBe('Computer wins');

  await page.getByRole('link', { name: 'Review' }).click();
  const analysed = async () => {
    const turningPoints = page.getByRole('list', { name: 'Turning points' }).getByRole('button');
    await turningPoints.first().waitFor();
    await page.getByRole('progressbar').waitFor({ state: 'detached', timeout: 200_000 });
    await turningPoints.first().click();
    await expect.poll(() => remark(page)).toMatch(/You: .*Find a better move/);
    expect(await page.locator('.mark-best, .mark-heat').count()).toBe(0);
  };
  await analysed();
  await button(page, 'Answer').click();
  expect(await cell(page, await markedBest(page)).getAttribute('aria-label')).toContain('legal');

  await page.reload();
  await analysed();
  const legal = await page
    .getByRole('gridcell', { name: /legal/ })
    .evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel.slice(0, 2)));
  for (const square of legal) {
    await cell(page, square).click();
    await expect.poll(() => remark(page)).toMatch(new RegExp(`Yes, ${square} is|${square} still gives up`));
    if ((await remark(page)).includes('Yes')) break;
  }
  expect(await remark(page)).toMatch(/Yes, [A-H]\d is a good move\./);
  expect(await page.locator('.mark-best').count()).toBe(1);
});

test('on a phone, a reader steps back, explores another move, and plays on from there', async () => {
  const page = await paste('1. E6 F4 2. E3 F6 3. G5 D6 4. E7 F5 5. C5', phone);
  await button(page, 'First move').tap();
  await cell(page, 'd3').tap();
  await expect.poll(() => remark(page)).toMatch(/Your own line · Black: D3\s*(Best|Good)/);
  expect(await scrolls(page)).toBe(false);
  await button(page, 'Play on').tap();
  await page.waitForURL(/#\/play/);
  await page.locator('.graph').waitFor({ state: 'detached' });
  await page.getByRole('gridcell', { name: /legal/ }).first().tap();
  const match = await matchWhen(page, (now) => now.depth === 3);
  expect([match.steps()[0].text, match.assisted]).toEqual(['d3', true]);
});

test('a pasted position gets a value for each legal move, which a screen reader can read too', async () => {
  const page = await paste(`${'X'.repeat(48)}OOOOOOOO-OOOOOO- X;`);
  await expect.poll(() => remark(page)).toMatch(/Try [AH]8/);
  for (const square of ['a8', 'h8']) {
    expect(await cell(page, square).getAttribute('aria-label')).toMatch(/legal.*, [+−]\d+$/);
  }
  expect(await page.getByRole('gridcell', { selected: true }).count()).toBe(1);
});

test('a link holds the whole game, and names stay text', async () => {
  const page = await paste(
    '[Black "<b>one</b>"]\n[White "two"]\n\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5',
  );
  await page.locator('.graph').waitFor();
  await button(page, 'Menu').click();
  await button(page, 'Share and export').click();
  const link = await page.getByRole('textbox').inputValue();
  expect(link).toContain('#/shared/1/');

  const friend = await hall.open(link);
  await expect.poll(() => friend.locator('.overview').textContent()).toContain('<b>one</b> wins');
  await friend.goto(link.slice(0, -12));
  await expect.poll(() => friend.locator('main').textContent()).toContain('damaged or incomplete');

  const pasted = await paste(link.replace(hall.url, 'https://elsewhere.example/'));
  await expect.poll(() => pasted.locator('.overview').textContent()).toContain('<b>one</b> wins');
});

test('a file of many games is a searchable list, in which a bad game spoils no other', async () => {
  const games = Array.from(
    { length: 9 },
    (_, index) => `[Event "Coupe d’été ${index}"]\n\n1. f5 ${index === 4 ? 'a1' : 'd6'}\n`,
  );
  const page = await paste(games.join('\n'));
  expect(await page.getByRole('alert').textContent()).toMatch(/Game 5.*2.*A1/i);
  await page.getByRole('textbox').fill('ETE 7');
  await expect
    .poll(() => page.locator('.game-row').allTextContents())
    .toEqual([expect.stringContaining('été 7')]);
});

test('a hint gives the area, then the move, and marks the game as assisted', async () => {
  const page = await hall.open('#/new/reversi');
  await button(page, 'Hint').click();
  await button(page, 'Show').waitFor();
  expect(await page.locator('.mark-area').count()).toBeGreaterThan(1);
  expect(await page.locator('.mark-best').count()).toBe(0);
  await page.keyboard.press('h');
  const best = await markedBest(page);
  expect(await announced(page)).toContain(`Try ${best.toUpperCase()}.`);
  await cell(page, best).click();
  expect((await matchWhen(page, (match) => match.depth > 0)).assisted).toBe(true);
  expect(await page.locator('.mark-best').count()).toBe(0);
});

/** Black's B2 gives the game away. So near the end, the coach says the same however slow the machine. */
async function reviewed(device, seating = [person, computer('casual')]) {
  const position = '--OOOO----OOOO--XXOOXOO-XXOXXOO-OOXXOXOOOOOOOOOOOOOXXXXXXOXXXXXX X';
  const match = resigned(playMoves(Match.start(reversi, { position }, seedFromText('lost')), ['b2']));
  const page = await hall.open('', { ...device, reducedMotion: 'reduce' });
  await store(page, [savedAs('lost', match, seating)]);
  await page.goto(`${hall.url}#/review/lost`);
  await expect.poll(async () => (await savedGames(page))[0].review?.refined, { timeout: 200_000 }).toBe(true);
  return page;
}

test('a review that is opened again is whole without the coach', async () => {
  const page = await reviewed(phone);
  const conclusions = await page.locator('.conclusions').innerText();
  await page.addInitScript('window.Worker = undefined');
  await page.reload();
  await page.locator('.takeaways').waitFor();
  expect(await page.locator('.conclusions').innerText()).toBe(conclusions);
  expect(await page.locator('progress, [role=alert]').count()).toBe(0);
});

/** Whether all of an element can be seen without scrolling anything. */
const isInSight = (locator) =>
  locator.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([{ intersectionRatio }]) => resolve(intersectionRatio > 0.99)).observe(
          element,
        ),
      ),
  );

test.each([
  ['en-GB', 360, 640, /You played an X-square/, /Computer.*Black played an X-square.*White can/s],
  ['fr-FR', 640, 360, /Vous jouez une case X/, /Ordinateur.*Noir joue une case X.*Blanc peut/s],
])(
  'in %s at %i×%i, a review shows what to take from it, and each remark whole and of its mover',
  async (locale, width, height, own, others) => {
    const device = { ...phone, locale, viewport: { width, height } };
    const page = await reviewed(device);
    expect(await isInSight(page.locator('.takeaways'))).toBe(true);
    await page.locator('.turning-points button').first().tap();
    await page.getByRole('button', { name: /^(Answer|Solution)$/ }).tap();
    await expect.poll(() => remark(page)).toMatch(own);
    for (const part of await page.locator('.remark p, .actions .button:visible').all())
      expect(await isInSight(part)).toBe(true);
    expect(await scrolls(page)).toBe(false);

    const asWhite = await reviewed(device, [computer('casual'), person]);
    await asWhite.getByRole('slider').fill('0');
    await expect.poll(() => remark(asWhite)).toMatch(others);
  },
);

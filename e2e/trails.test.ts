import { expect, test } from 'vitest';
import { cellName } from '../src/core/rules/grid.ts';
import { clearOutEntry } from '../src/games/clear-out.ts';
import { timeOf } from '../src/games/trails/course.ts';
import { Planner } from '../src/games/trails/planner.ts';
import { trailsEntry } from '../src/games/trails.ts';
import { startMatch } from '../src/testing/play.ts';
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
import { computer, person, resigned, savedAs, store } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const BOARD = `#/board/trails/1/${'7'.repeat(32)}/solo`;
const GOLD = 'Gold: you ran par';

/** The course on screen and its best route, also as cell names and as the names of only its corners. */
async function survey(page) {
  await page.locator('.trails-field').waitFor();
  const { course, par } = (await savedMatch(page)).state;
  const route = new Planner(course).bestAfter([]);
  const names = route.map((at) => cellName(course.grid, at));
  const corners = names.filter(
    (_, index) => route[index] - (route[index - 1] ?? course.camp) !== route[index + 1] - route[index],
  );
  return { course, par, route, names, corners };
}

test('a whole run by mouse, dragged and then clicked, with the best route drawn afterwards', async () => {
  const page = await hall.open(BOARD);
  const { course, names } = await survey(page);
  await cell(page, cellName(course.grid, course.camp)).hover();
  await page.mouse.down();
  for (const name of names.slice(0, 4)) await cell(page, name).hover();
  await page.mouse.up();
  expect((await matchWhen(page, (match) => match.depth === 1)).steps()[0].text).toBe(
    names.slice(0, 4).join(' '),
  );
  expect(await page.locator('.trails-best').count()).toBe(0);
  for (const name of names.slice(4)) await cell(page, name).click();
  expect(await result(page)).toBe(GOLD);
  await page.locator('.trails-best').waitFor();
});

test('a whole run by keyboard, a straight line at a time, with each announced', async () => {
  const page = await hall.open(BOARD, { ...desktop, reducedMotion: 'reduce' });
  const { corners, par } = await survey(page);
  await page.keyboard.press('ArrowUp');
  for (const name of corners) {
    await arrowTo(page, name);
    await page.keyboard.press('Enter');
    await expect.poll(() => announced(page)).toContain(`${name.toUpperCase()}, `);
  }
  await expect
    .poll(() => announced(page))
    .toContain(`Finished in ${par}\u00a0s. Par is ${par}\u00a0s. Gold.`);
});

const labelsOf = (cells) => cells.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(',')[0]));
const played = async (page, depth) =>
  (await matchWhen(page, (match) => match.depth === depth)).steps().at(-1).text;

async function centre(part) {
  const { x, y, width, height } = await part.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The way from one cell to another as it looks on the screen. */
async function wayBetween(page, from, to) {
  const [start, end] = [await centre(cell(page, from)), await centre(cell(page, to))];
  if (Math.abs(end.x - start.x) > Math.abs(end.y - start.y)) return end.x > start.x ? 'Right' : 'Left';
  return end.y > start.y ? 'Down' : 'Up';
}

async function expectOver(part, place) {
  const [one, other] = [await centre(part), await centre(place)];
  expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeLessThan(3);
}

test('a whole run by touch on a phone, where the map is turned, with no scrolling', async () => {
  const page = await hall.open(BOARD, { ...phone, reducedMotion: 'reduce' });
  const { names } = await survey(page);
  const { width } = await cell(page, 'a1').boundingBox();
  expect(width).toBeGreaterThanOrEqual(36);
  expect(await scrolls(page)).toBe(false);
  for (const _ of width < 40 ? ['aim', 'confirm'] : ['choose']) await cell(page, names[0]).tap();
  for (const [index, next] of names.slice(1).entries())
    await button(page, `Step ${(await wayBetween(page, names[index], next)).toLowerCase()}`).tap();
  expect(await result(page)).toBe(GOLD);
  expect(await scrolls(page)).toBe(false);
});

test('a turned map keeps its cells’ names, with headers, figures and the coach’s marks in their places', async () => {
  const page = await hall.open(BOARD, { ...phone, reducedMotion: 'reduce' });
  const { course } = await survey(page);
  const rows = page.getByRole('row');
  expect(await rows.count()).toBe(10);
  expect((await labelsOf(rows.nth(1).getByRole('gridcell'))).join(' ')).toBe('B1 B2 B3 B4 B5 B6 B7');

  const header = (text) => centre(page.locator('.board-headers').getByText(text, { exact: true }));
  const c5 = await centre(cell(page, 'c5'));
  expect(Math.abs((await header('C')).y - c5.y)).toBeLessThan(3);
  expect(Math.abs((await header('5')).x - c5.x)).toBeLessThan(3);

  for (const [index, flag] of course.flags.entries())
    await expectOver(
      page.locator('.trails-runners circle[r="41"]').nth(index),
      cell(page, cellName(course.grid, flag)),
    );
  const poles = await page.locator('.trails-runners path[d$="v54"]').first().boundingBox();
  expect(poles.height).toBeGreaterThan(2 * poles.width);

  await button(page, 'Hint').tap();
  await button(page, 'Show').tap();
  const goal = cell(page, cellName(course.grid, new Planner(course).nextGoal([])));
  await expectOver(page.locator('.mark-best'), goal);
  expect(await goal.getAttribute('aria-selected')).toBe('true');
});

test('on a turned map, arrow keys and drags go the way they look, also after it is turned back', async () => {
  const page = await hall.open(BOARD, { viewport: phone.viewport, reducedMotion: 'reduce' });
  const { course, names } = await survey(page);
  const press = async (from, to) => page.keyboard.press(`Arrow${await wayBetween(page, from, to)}`);

  await page.getByRole('grid').focus();
  await press(cellName(course.grid, course.camp), names[0]);
  await page.keyboard.press('Enter');
  expect(await played(page, 1)).toBe(names[0]);

  await button(page, 'Step up').focus();
  await press(names[0], names[1]);
  expect(await played(page, 2)).toBe(names[1]);

  await cell(page, names[1]).hover();
  await page.mouse.down();
  for (const name of names.slice(2, 7)) await cell(page, name).hover();
  await page.mouse.up();
  expect(await played(page, 3)).toBe(names.slice(2, 7).join(' '));

  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => page.getByRole('row').count()).toBe(7);
  await press(names[6], names[7]);
  await page.keyboard.press('Enter');
  expect(await played(page, 4)).toBe(names[7]);
});

test('a map is not turned back when something takes part of the stage', async () => {
  const page = await hall.open(BOARD, phone);
  await survey(page);
  await page.locator('.stage').evaluate((stage) => Object.assign(stage.style, { height: '240px' }));
  await expect.poll(async () => (await page.locator('.board').boundingBox()).height).toBeLessThan(241);
  expect(await page.getByRole('row').count()).toBe(10);
});

test('a turned map is steered by its cells’ names, and stays turned from a race into its review', async () => {
  const page = await hall.open('#/game/trails', { viewport: phone.viewport, reducedMotion: 'reduce' });
  await startFromIntro(page, 'Race');
  const { corners } = await survey(page);
  expect(await page.getByRole('row').count()).toBe(10);
  await page.getByRole('grid').focus();
  for (const name of corners) {
    await arrowTo(page, name);
    await page.keyboard.press('Enter');
  }
  await result(page);
  expect(await page.getByRole('row').count()).toBe(10);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.locator('.frame:not(:has(.result)) .board').waitFor();
  expect(await page.getByRole('row').count()).toBe(10);
});

test.each([
  [360, 640],
  [640, 360],
  [768, 1024],
  [1366, 768],
])(
  'at %i×%i, Trails and Clear-out fill the stage in play, review and lesson, and nothing is cut off',
  async (width, height) => {
    const page = await hall.open('', {
      viewport: { width, height },
      locale: 'fr-FR',
      reducedMotion: 'reduce',
    });
    const screens = [];
    for (const { game } of [trailsEntry, clearOutEntry]) {
      screens.push(`learn/${game.id}`);
      for (const preset of Object.keys(game.presets)) {
        const match = startMatch(game, { preset });
        await store(page, [
          savedAs(preset, match, [person, computer('beginner')]),
          savedAs(`${preset}-over`, resigned(match), [person, computer('beginner')]),
        ]);
        screens.push(`play/${preset}`, `review/${preset}-over`);
      }
    }
    for (const screen of screens) {
      await page.goto(`${hall.url}#/`);
      await page.locator('.hall').waitFor();
      await page.goto(`${hall.url}#/${screen}`);
      await page.locator('.stage .board').waitFor();
      const { share, cutOff } = await page.locator('.stage').evaluate((stage) => {
        const [room, board] = [stage, stage.querySelector('.board')].map((part) =>
          part.getBoundingClientRect(),
        );
        const outside = [...stage.querySelectorAll('.board, .button, li, dd')].filter((part) => {
          const { left, right, top, bottom, width } = part.getBoundingClientRect();
          return (
            width > 0 &&
            Math.max(room.left - left, right - room.right, room.top - top, bottom - room.bottom) > 1
          );
        });
        return { share: (board.width * board.height) / (room.width * room.height), cutOff: outside.length };
      });
      expect.soft(share, screen).toBeGreaterThan(0.6);
      expect.soft([cutOff, await scrolls(page)], screen).toEqual([0, false]);
    }
  },
);

test('a race is one move, and a run in progress survives a step back and a reload', async () => {
  const page = await hall.open('#/game/trails', { ...desktop, reducedMotion: 'reduce' });
  await startFromIntro(page, 'Race');
  const { course, route, names } = await survey(page);
  for (const name of names.slice(0, 4)) await cell(page, name).click();
  await button(page, 'Step back').click();
  await page.reload();
  expect(await page.locator('.trails-scoreboard dd').first().textContent()).toBe(
    `${timeOf(course, route.slice(0, 3))}\u00a0s`,
  );
  expect(await page.locator('.player-score').count()).toBe(0);
  await button(page, 'Hint').click();
  await button(page, 'Show').click();
  expect(await page.locator('.status').textContent()).toContain(`Try ${names[3].toUpperCase()} `);
  for (const name of names.slice(3)) await cell(page, name).click();
  const match = await matchWhen(page, (now) => now.outcome);
  expect(match.played).toEqual([1, 1]);
  expect(match.state.routes[0]).toEqual(route);
  expect(await result(page)).toBe(match.outcome.winner === 0 ? 'You win' : 'Draw');
});

import { expect, test } from 'vitest';
import { anyLegalMove } from '../src/core/bots/bot.ts';
import { fastRandom } from '../src/core/rules/random.ts';
import { catalogue } from '../src/games/catalogue.ts';
import faults from '../src/messages/compiled/faults.en.ts';
import { phone } from './support/hall.ts';
import { button, cell, chooseLevel, matchWhen, savedGames, savedMatch } from './support/play.ts';
import { computer, person, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

/** These tests break things on purpose, and the browser says so. */
const expectErrors = () => expect(hall.errors.splice(0)).not.toEqual([]);

test('a worker that crashes is started again, and the game goes on', async () => {
  const page = await hall.open('#/new/reversi');
  const crashing = 'onmessage = () => { throw new Error("Crash"); };';
  let started = 0;
  await page.route('**/worker.js', (route) =>
    started++ === 0 ? route.fulfill({ contentType: 'text/javascript', body: crashing }) : route.continue(),
  );
  await cell(page, 'd3').click();
  await matchWhen(page, (match) => match.depth === 2);
  expect(started).toBe(2);
  hall.errors.length = 0;
});

test('engine data that fails to download can be tried again', async () => {
  const page = await hall.open('#/game/reversi');
  await page.context().route('**/*.wasm', (route) => route.abort());
  await chooseLevel(page, 'Club');
  await button(page, 'Play').click();
  await cell(page, 'd3').click();
  expect(await page.getByRole('alert').textContent()).toContain('The computer could not move.');
  await page.context().unrouteAll();
  await button(page, 'Try again').click();
  await matchWhen(page, (match) => match.depth === 2);
  expectErrors();
});

test('code that fails to download can be tried again', async () => {
  const page = await hall.open();
  await page.route('**/assets/**', (route) => route.abort());
  await page.getByRole('link', { name: 'Play Vertex' }).click();
  await page.getByRole('heading', { name: 'This could not be loaded' }).waitFor();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await page.getByRole('grid').waitFor();
  expectErrors();
});

test('a first script that fails to download leaves an offer to try again, not a blank page', async () => {
  const page = await hall.open('', { reducedMotion: 'reduce' });
  const retry = page.getByRole('link', { name: faults.retry });
  expect(await retry.count()).toBe(0);
  await page.route('**/assets/*/*.js', (route) => route.abort());
  await page.reload();
  await page.getByText(faults.checkNetwork).waitFor();
  await page.unrouteAll();
  await retry.click();
  await page.locator('.hall').waitFor();
  expectErrors();
});

test('a fault in one screen leaves the app and the saved game standing', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByRole('radio', { name: 'Friend here' }).check();
  await button(page, 'Play').click();
  await cell(page, 'd3').waitFor();
  await page.evaluate(() => {
    Number.prototype.toLocaleString = () => {
      delete Number.prototype.toLocaleString;
      throw new Error('Planted');
    };
    // In the same task, so that no other drawing meets the fault first.
    document.querySelector('[aria-label^="D3,"]').click();
  });
  await page.getByRole('heading', { name: 'Something went wrong' }).waitFor();
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByRole('link', { name: /Two players · 1 move/ }).waitFor();
  expectErrors();
});

const picture = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[role=gridcell], .player-score, .move-text')].map((part) =>
      (part.ariaLabel ?? part.textContent).replace(/, selected/, ''),
    ),
  );

/** Blind taps seldom make a swap, so the storm also taps out legal moves, without waiting for the board. */
async function tapLegalMove(page, random) {
  const match = await savedMatch(page);
  if (!match.toMove.includes(0)) return;
  const move = match.game.formatMove(anyLegalMove(match.game, match.view(0), 0, random), match.options);
  for (const name of move.match(/[a-z]\d+/g)?.slice(0, 2) ?? []) {
    const box = await cell(page, name).first().boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

test.each(catalogue.map((entry) => [entry.game.id, entry]))(
  'a storm of taps, undos and new games in %s leaves a record that replays to the screen',
  async (id, entry) => {
    const page = await hall.open('', phone);
    const random = fastRandom(`storm ${id}`);
    const seating = [person, computer('beginner')];
    // The storm could finish a small board, and then tap its way out of the game.
    const preset = id === 'clear-out' ? 'standard' : undefined;
    await store(page, [
      savedAs('one', underWay(entry, 4, preset), seating),
      savedAs('two', underWay(entry, 2, preset), seating),
    ]);
    const before = (await savedGames(page)).map(({ record }) => record.log.length);

    for (const address of ['#/play/one', `#/new/${id}`, '#/play/two', '#/play/one']) {
      await page.evaluate((fragment) => location.assign(fragment), address);
      await page.locator('.stage').waitFor();
      // Clear of the header: the browser gives a near miss to the link that leaves the game.
      const box = { x: 0, y: 72, width: 360, height: 468 };
      for (let burst = 0; burst < 14; burst++) {
        if (burst % 3 === 0 && address.startsWith('#/play/')) await tapLegalMove(page, random);
        const x = box.x + random.below(Math.floor(box.width));
        const y = box.y + random.below(Math.floor(box.height));
        for (const across of [0, 0, 42])
          await page.touchscreen.tap(Math.min(x + across, box.x + box.width - 1), y);
        if (random.below(5) === 0) await page.keyboard.press('u');
      }
    }

    await matchWhen(page, (match) => match.outcome || !match.toMove.includes(1));
    await page.waitForTimeout(3000);
    const match = await savedMatch(page);
    const live = await picture(page);
    await page.reload();
    await page.getByRole('grid').first().waitFor();
    // The list of moves is fetched behind the board.
    await page.locator('.move-list').waitFor({ state: 'attached' });
    expect(await picture(page)).toEqual(live);
    expect(await page.locator('.move-text').count()).toBe(match.depth);
    const after = (await savedGames(page)).filter((saved) => ['one', 'two'].includes(saved.id));
    expect(after.map(({ record }) => record.log.length)).not.toEqual(before);
  },
);

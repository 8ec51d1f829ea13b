import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { findEntry } from '../../src/catalogue/entry.ts';
import { replay } from '../../src/core/match/record.ts';
import { cellName } from '../../src/core/rules/grid.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { Planner } from '../../src/games/trails/planner.ts';
import { type RunningServer, startServer } from '../../src/server/server.ts';
import { seedPage } from '../support/seeded-deals.ts';
import { type Driver, firefox, webKit } from './drivers.ts';

const soon = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });
const SAVED = `new Promise((resolve) => {
  indexedDB.open('gridhall').onsuccess = ({ target }) => {
    target.result.transaction('games').objectStore('games').get(location.hash.slice(7)).onsuccess = (got) => resolve(got.target.result);
    target.result.close();
  };
})`;

/** Short games, against a level that runs its kernel where there is one. */
const GAMES = [
  ['sea-battle', { size: 6, ships: [{ name: 'cruiser', length: 3 }] }, 'expert'],
  ['reversi', {}, 'club'],
  ['vertex', {}, 'expert'],
  ['jewels', { moves: 4 }, 'beginner'],
  ['clear-out', { columns: 6, rows: 6 }, 'beginner'],
  ['trails', {}, 'beginner'],
];

function cellsToClick({ game, state, options, view }) {
  if (game.id === 'trails')
    return [cellName(state.course.grid, new Planner(state.course).bestAfter(state.routes[0])[0])];
  return game.formatMove(game.legalMoves(view, 0)[0], options).match(/[a-z]\d+/g);
}

describe.each([
  ['Firefox', firefox],
  ['WebKit', webKit],
])('%s', (_, launch) => {
  const data = mkdtempSync(join(tmpdir(), 'gridhall-'));
  let server: RunningServer;
  let browser: Driver;
  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({ catalogue, webRoot: 'dist/web', data }), launch()]);
    await browser.resize(1200, 900);
    await browser.goto(server.url);
  });
  afterAll(async () => {
    await browser?.close();
    await server?.close();
    rmSync(data, { recursive: true });
  });

  const box = (selector) =>
    soon(() =>
      browser.evaluate(
        `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
      ),
    );
  async function click(selector) {
    const { x, y, width, height } = await box(selector);
    await browser.click(x + width / 2, y + height / 2);
  }
  async function start(id, changes, level) {
    const options = { ...Object.values(findEntry(catalogue, id).game.presets)[0], ...changes };
    const setup = JSON.stringify({
      options,
      opponent: 'computer',
      levels: [level, level],
      fixedLevel: true,
      seat: 0,
    });
    await browser.evaluate(`localStorage.setItem('gridhall.setup.${id}', ${JSON.stringify(setup)})`);
    await browser.goto(`${server.url}?${id}`);
    await browser.evaluate(`(${seedPage})(1)`);
    await browser.evaluate(`location.assign('#/new/${id}')`);
    await box('.stage [role=grid]');
  }
  const matchWhen = (holds) =>
    soon(async () => {
      const { record } = await browser.evaluate(SAVED);
      const match = replay(findEntry(catalogue, record.game).game, record).value;
      expect(holds(match)).toBe(true);
      return match;
    });

  test.each(GAMES)('plays %s to its end', async (id, changes, level) => {
    await start(id, changes, level);
    if (id === 'sea-battle') await click('.sea-buttons .primary');
    for (let made = Number(id === 'sea-battle'); ; made++) {
      const match = await matchWhen(
        ({ outcome, toMove, played }) => outcome !== null || (toMove[0] === 0 && played[0] === made),
      );
      if (match.outcome) break;
      // Jewels takes no tap while a cascade is shown, nor Clear-out a second one on the same cell.
      if (id === 'jewels' || id === 'clear-out') await box('[data-moving=false]');
      const { game, state, options } = match;
      for (const name of cellsToClick({ game, state, options, view: match.view(0) }))
        await click(`.stage [aria-readonly=false] [aria-label^="${name.toUpperCase()},"]`);
    }
    await box('.result');
    await click('.result a[href^="#/review"]');
    await soon(async () => expect(await browser.evaluate(`!!document.querySelector('.summary')`)).toBe(true));
  });

  test.each(catalogue.filter(({ targets }) => targets).map((entry) => [entry.game.id, entry]))(
    'sets the same targets for a board of %s as Node does',
    async (id, entry) => {
      await browser.goto(`${server.url}?targets-${id}#/daily/${id}/2026-12-01`);
      await box('.targets li');
      const saved = await soon(async () => {
        const stored = await browser.evaluate(SAVED);
        expect(stored.targets).toBeDefined();
        return stored;
      });
      expect(saved.targets).toEqual(await (await entry.targets())(replay(entry.game, saved.record).value));
    },
  );

  test('a game starts after another page was left while it was saving', async () => {
    await start('reversi', {}, 'club');
    await browser.evaluate(`void (IDBObjectStore.prototype.get = function keepBusy() {
      document.body.classList.add('saving');
      this.count().onsuccess = () => keepBusy.call(this);
      return new Promise(() => {});
    }) ?? null`);
    await click('.stage [aria-readonly=false] [aria-label^="D3,"]');
    await box('body.saving');
    await start('jewels', {}, 'beginner');
    expect((await matchWhen(() => true)).game.id).toBe('jewels');
  });

  test('the Jewels board fills the screen after it is turned', async () => {
    await browser.resize(460, 900);
    await start('jewels', {}, 'beginner');
    for (const size of [
      [900, 460],
      [460, 900],
      [900, 460],
      [1200, 900],
    ]) {
      await browser.resize(...size);
      await soon(async () => {
        const [stage, board] = [await box('.stage'), await box('.jewels .board')];
        expect(Math.abs((await browser.evaluate('innerWidth')) - size[0])).toBeLessThan(60);
        expect(board.width / Math.min(stage.width, stage.height)).toBeGreaterThan(0.75);
      });
    }
  });
});

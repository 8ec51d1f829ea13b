// Opens the hall, the library and the progress screen with many saved games, in this build and in a release:
//   npm run build && npx tsx bench/page/library.ts [GAMES] [RUNS] [FOLDER of the built release]
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { openHall } from '../../e2e/support/hall.ts';
import { computer, person, savedAs, store } from '../../e2e/support/samples.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { seedFromText } from '../../src/core/match/seed.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { playRandomly, startMatch } from '../../src/testing/play.ts';
import type { SavedGame } from '../../src/web/services/storage/saved-game.ts';

const [count = '20000', runs = '5', release] = process.argv.slice(2);
const SCREENS = { hall: '#/', library: '#/games', progress: '#/progress' };
const HOUR_MS = 3_600_000;
const AT_ONCE = 500;

const random = fastRandom('library');
/** Lists replay nothing, so 50 real games of each kind stand for the rest. One in ten is unfinished. */
const samples = Array.from({ length: 50 * catalogue.length }, (_, index) => {
  const { game } = itemAt(catalogue, index % catalogue.length);
  const match = playRandomly(startMatch(game), random, random.below(10) === 0 ? 6 : 1000);
  return savedAs('', match, [person, computer('casual')]);
});

function gameAt(index: number): SavedGame {
  const sample = itemAt(samples, index % samples.length);
  const updated = Date.now() - (Number(count) - index) * HOUR_MS;
  const record = { ...sample.record, seed: seedFromText(`${index}`), date: new Date(updated).toISOString() };
  return { ...sample, id: `game${index}`, updated, record };
}

/** From the start of a fresh load until the screen is drawn, and the largest heap seen by two seconds later. */
async function open(page: Page, url: string): Promise<{ ms: number; megabytes: number }> {
  await page.goto('about:blank');
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  await page.goto(url);
  const ms = await page.evaluate<number>('drawn');
  let most = 0;
  for (let sample = 0; sample < 10; sample++, await page.waitForTimeout(200))
    most = Math.max(most, (await devtools.send('Runtime.getHeapUsage')).usedSize);
  return { ms, megabytes: most / 1e6 };
}

function figure(values: readonly number[], unit: string): string {
  const { mean, stderr } = estimate(values);
  return `${mean.toFixed(0)} ± ${stderr.toFixed(0)} ${unit}`;
}

for (const [build, folder] of Object.entries({ now: '.', ...(release && { release }) })) {
  const hall = await openHall(join(folder, 'dist/web'));
  const page = await hall.open();
  await page.addInitScript(`window.drawn = new Promise((resolve) => new MutationObserver(() => {
    if (document.querySelector('main h1')) requestAnimationFrame(() => resolve(performance.now()));
  }).observe(document, { childList: true, subtree: true }))`);
  for (let first = 0; first < Number(count); first += AT_ONCE)
    await store(
      page,
      Array.from({ length: Math.min(AT_ONCE, Number(count) - first) }, (_, index) => gameAt(first + index)),
    );
  console.log(
    `${build}, ${count} games: the first visit takes ${(await open(page, hall.url)).ms.toFixed(0)} ms`,
  );
  for (const [screen, fragment] of Object.entries(SCREENS)) {
    const opened = [];
    for (let run = 0; run < Number(runs); run++)
      opened.push(await open(page, new URL(fragment, hall.url).href));
    const [times, heaps] = [opened.map(({ ms }) => ms), opened.map(({ megabytes }) => megabytes)];
    console.log(`  ${screen}: ${figure(times, 'ms')}, ${figure(heaps, 'MB')} of heap`);
  }
  await hall.close();
}

// How soon the page answers taps, and its long tasks, with the CPU slowed four times, in this build and in a release:
//   npm run build && npx tsx bench/page/responsiveness.ts [MOVES] [FOLDER of the built release]
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { type Hall, openHall, phone } from '../../e2e/support/hall.ts';
import { cell, matchWhen } from '../../e2e/support/play.ts';
import { computer, person, savedAs, store, underWay } from '../../e2e/support/samples.ts';
import { levelsOf } from '../../src/catalogue/bots.ts';
import type { GameEntry } from '../../src/catalogue/entry.ts';
import { anyLegalMove } from '../../src/core/bots/bot.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { catalogue } from '../../src/games/catalogue.ts';

const moves = Number(process.argv[2] ?? 8);
const release = process.argv[3];
const SLOWDOWN = 4;
const SETTLE_MS = 900;

/** The Event Timing API reports each interaction of 16 ms or more, from the input to the paint that answers it. */
const WATCH = `{
  window.seen = { answers: new Map(), tasks: [] };
  new PerformanceObserver((list) => {
    for (const { interactionId, duration } of list.getEntries()) {
      if (interactionId) seen.answers.set(interactionId, Math.max(duration, seen.answers.get(interactionId) ?? 0));
    }
  }).observe({ type: 'event', durationThreshold: 16 });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map((task) => task.toJSON()))).observe({ type: 'longtask' });
}`;

interface Seen {
  readonly answers: number[];
  readonly tasks: { readonly duration: number }[];
}

async function collect(page: Page): Promise<Seen> {
  return page.evaluate('({ answers: [...seen.answers.values()], tasks: seen.tasks.splice(0) })');
}

/** What it takes to load a game is left out. */
async function openSaved(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.locator('.stage').waitFor();
  await page.waitForTimeout(SETTLE_MS);
  await collect(page);
}

/** Plays by touch against the strongest level, and gives the number of taps. */
async function playByTouch(page: Page, { game }: GameEntry): Promise<number> {
  const random = fastRandom(game.id);
  let taps = 0;
  for (let made = 0; made < moves; made++) {
    const match = await matchWhen(page, (now) => now.outcome || now.toMove.includes(0));
    if (match.outcome) break;
    const move = game.formatMove(anyLegalMove(game, match.view(0), 0, random), match.options);
    const names = move.match(/[a-z]\d+/g) ?? [];
    const grid = page.locator('[role=grid][aria-readonly=false]').first();
    await page.waitForTimeout(SETTLE_MS);
    // A small cell takes a second tap.
    for (const name of names.length === 1 ? [...names, ...names] : names) {
      if ((await matchWhen(page, () => true)).depth > match.depth) break;
      // `Locator.tap` would run its own checks on the slowed thread, as part of the tap.
      const box = await cell(grid, name).boundingBox();
      if (!box) throw new Error(`${name} is not on screen`);
      await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
      await page.waitForTimeout(300);
      taps++;
    }
  }
  return taps;
}

/** Watches the strongest level play itself, and then plays it. */
async function measure(hall: Hall, entry: GameEntry): Promise<Seen> {
  const page = await hall.open('', phone);
  const strongest = computer(itemAt(levelsOf(entry), levelsOf(entry).length - 1));
  await store(page, [
    savedAs('played', underWay(entry), [person, strongest]),
    savedAs('watched', underWay(entry), [strongest, strongest]),
  ]);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.evaluate(WATCH);

  await openSaved(page, `${hall.url}#/play/watched`);
  const { depth } = await matchWhen(page, () => true);
  await matchWhen(page, (now) => now.outcome || now.depth >= depth + moves);
  const watched = await collect(page);

  await openSaved(page, `${hall.url}#/play/played`);
  const taps = await playByTouch(page, entry);
  const played = await collect(page);
  await page.context().close();
  return {
    answers: Array.from({ length: taps }, (_, index) => played.answers[index] ?? 16),
    tasks: [...watched.tasks, ...played.tasks],
  };
}

function report(name: string, { answers, tasks }: Seen): void {
  const { mean, stderr } = estimate(answers);
  const longest = Math.max(0, ...tasks.map(({ duration }) => duration));
  console.log(
    `${name}: ${answers.length} taps answered in ${mean.toFixed(0)} ± ${stderr.toFixed(0)} ms, ${answers.filter((ms) => ms > 100).length} over 100 ms, slowest ${Math.max(...answers)} ms; ` +
      `${tasks.length} tasks over 50 ms${longest ? `, longest ${longest} ms` : ''}`,
  );
}

for (const [build, folder] of Object.entries({ now: '.', ...(release && { release }) })) {
  const hall = await openHall(join(folder, 'dist/web'));
  const all: Seen[] = [];
  for (const entry of catalogue) {
    const seen = await measure(hall, entry);
    report(`  ${entry.game.id}`, seen);
    all.push(seen);
  }
  report(build, { answers: all.flatMap(({ answers }) => answers), tasks: all.flatMap(({ tasks }) => tasks) });
  await hall.close();
}

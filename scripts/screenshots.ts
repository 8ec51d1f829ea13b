// Makes the README's pictures from the real app:
//   npm run build && npx tsx scripts/screenshots.ts

import type { BrowserContextOptions, Page } from 'playwright-core';
import { finishBoard, solutionOf } from '../e2e/support/boards.ts';
import { desktop, openHall, phone } from '../e2e/support/hall.ts';
import { button } from '../e2e/support/play.ts';
import { computer, person, savedAs, store } from '../e2e/support/samples.ts';
import { loadBot } from '../src/catalogue/bots.ts';
import { findEntry } from '../src/catalogue/entry.ts';
import { botPlayer } from '../src/core/bots/bot.ts';
import { rewind } from '../src/core/match/fork.ts';
import type { Match } from '../src/core/match/match.ts';
import { playOut } from '../src/core/match/session.ts';
import { fastRandom } from '../src/core/rules/random.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { startMatch } from '../src/testing/play.ts';

const hall = await openHall();

async function played(id: string, opponent: string): Promise<Match> {
  const entry = findEntry(catalogue, id);
  if (!entry) throw new Error(`No game called ${id}`);
  const players = ['casual', opponent].map(async (level) =>
    botPlayer(entry.game, await loadBot(entry, level), { random: fastRandom(`${id} ${level}`), ms: 5 }),
  );
  return playOut(
    startMatch(entry.game, { seed: 'picture', preset: entry.pagePreset }),
    await Promise.all(players),
  );
}

async function showing(
  screen: string,
  match: Match,
  level: string,
  device: BrowserContextOptions,
): Promise<Page> {
  const page = await hall.open('', { ...device, reducedMotion: 'reduce' });
  await store(page, [savedAs('shown', match, [person, computer(level)])]);
  await page.goto(`${hall.url}#/${screen}/shown`);
  await page.locator('.stage').waitFor();
  await page.locator('.targets[aria-busy=true]').waitFor({ state: 'detached' });
  return page;
}

async function midGame(id: string, colorScheme: 'light' | 'dark'): Promise<string> {
  const match = await played(id, 'expert');
  const depth = match.steps().findLastIndex((step, index) => step.seat === 0 && index < match.depth * 0.62);
  const page = await showing('play', rewind(match, depth), 'expert', {
    ...phone,
    colorScheme,
    deviceScaleFactor: 1.5,
  });
  return framed(page);
}

async function framed(page: Page): Promise<string> {
  return `<img width="320" style="border-radius:20px;outline:1px solid #8886" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

/** The ending of a journey's board. */
async function ending(id: string, board: number): Promise<string> {
  const page = await hall.open(`#/step/${id}/${board}`, {
    ...phone,
    colorScheme: 'dark',
    reducedMotion: 'reduce',
    deviceScaleFactor: 1.5,
  });
  await finishBoard(page, solutionOf(id, board));
  return framed(page);
}

await (await hall.open()).screenshot({ path: 'docs/images/hall.png' });

const review = await showing('review', await played('reversi', 'club'), 'club', {
  ...desktop,
  colorScheme: 'dark',
});
await review.getByRole('progressbar').waitFor({ state: 'detached', timeout: 300_000 });
await review.locator('.turning-points button').first().click();
await button(review, 'Answer').click();
await review.screenshot({ path: 'docs/images/review.png' });

const phones = [
  await midGame('sea-battle', 'light'),
  await midGame('jewels', 'dark'),
  await midGame('vertex', 'light'),
  await ending('trails', 24),
];
const row = await hall.browser.newPage({ viewport: { width: 1366, height: 573 } });
await row.setContent(
  `<body style="margin:2px;display:flex;justify-content:space-between">${phones.join('')}`,
);
await row.screenshot({ path: 'docs/images/phones.png', omitBackground: true });
await hall.close();

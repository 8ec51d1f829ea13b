// Makes the picture of docs/screens.md from the draughts example:
//   npm run build && npx tsx scripts/screen-picture.ts

import { serveBoards } from '../e2e/authors/boards/serve.ts';
import { openHall } from '../e2e/support/hall.ts';
import { cell, startFromIntro } from '../e2e/support/play.ts';

const [hall, project] = await Promise.all([openHall(), serveBoards()]);
const page = await hall.open(`${project.url}#/game/draughts`, {
  viewport: { width: 1100, height: 620 },
  reducedMotion: 'reduce',
});
await startFromIntro(page, 'Friend here');
for (const name of 'a6 b5 b3 a4 e6 d5 d3 c4 b5 d3 e2'.split(' ')) await cell(page, name).click();
await page.mouse.move(0, 0);

const labels = [
  ['headers', page.locator('.board-headers text').nth(6), 90, 4],
  ['piece', cell(page, 'h3'), 50, 0],
  ['routes', cell(page, 'c4'), 52, 0],
  ['children', cell(page, 'h5'), 50, 0],
  ['SeatMark, names, scores', page.locator('.player').first(), 10, -44],
  ['text.events', page.locator('.status'), 10, 34],
  ['formatMove', page.locator('.move-list li').last(), 50, 30],
] as const;
for (const [text, target, right, down] of labels) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  await page.evaluate(
    ([words, left, top]) => {
      const label = document.body.appendChild(document.createElement('code'));
      label.textContent = `${words}`;
      label.style.cssText = `position:fixed;left:${left}px;top:${top}px;translate:-50% -50%;padding:2px 8px;border-radius:6px;background:#1a56db;color:#fff;font:600 14px Inter Variable;white-space:nowrap`;
    },
    [text, x + width / 2 + right, y + height / 2 + down],
  );
}
await page.screenshot({ path: 'docs/images/screen.png' });
await Promise.all([hall.close(), project.close()]);

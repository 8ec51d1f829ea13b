import { expect, test } from 'vitest';
import { jewelsEntry } from '../src/games/jewels.ts';
import { reversiEntry } from '../src/games/reversi.ts';
import { seaBattleEntry } from '../src/games/sea-battle.ts';
import { playMoves, startMatch } from '../src/testing/play.ts';
import { phone } from './support/hall.ts';
import { button, cell, matchWhen, result, startFromIntro } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const FLEET = 'a1-e1 a3-d3 a5-c5 a7-c7 a9-b9';

async function showing(screen, match, seating, device) {
  const page = await hall.open('', device);
  await store(page, [savedAs('game', match, seating)]);
  await page.goto(`${hall.url}#/${screen}/game`);
  await page.locator('.stage').waitFor();
  return page;
}

test('one’s own pass is told as past once it is one’s turn again', async () => {
  const match = playMoves(startMatch(reversiEntry.game), 'd3 c3 b3 b2 f5 a3 a1 c1 e3'.split(' '));
  const page = await showing('play', match, [person, computer('beginner')]);
  expect(await page.locator('.status').textContent()).toBe('Your turn You had no move, and passed.');
});

test('a result gives the winner’s score first', async () => {
  const match = playMoves(
    startMatch(reversiEntry.game, { options: { position: `${'OX'.padEnd(64, '-')} O` } }),
    ['c1'],
  );
  const page = await showing('play', match, [person, person]);
  expect([await result(page), await page.locator('.result p').first().textContent()]).toEqual([
    'White wins',
    '3 – 0',
  ]);
});

test('a review praises nobody who made no move, and names what its graph shows', async () => {
  const idle = await showing('review', resigned(startMatch(reversiEntry.game)), [
    person,
    computer('beginner'),
  ]);
  await idle.getByText('There is no move to grade.').waitFor();
  for (const [preset, title] of [
    ['classic', 'Score'],
    ['duel', 'Player 1’s lead'],
  ]) {
    const page = await showing('review', resigned(underWay(jewelsEntry, 2, preset)), [person, person]);
    expect(await page.locator('.graph-caption span').textContent()).toBe(title);
  }
});

test('a sunk ship’s name outlasts the answering shot', async () => {
  let match = startMatch(seaBattleEntry.game, { options: { firstShot: 0 } });
  match = playMoves(match, [FLEET, FLEET, 'a9', 'j10']);
  const page = await showing('play', match, [person, computer('beginner')]);
  await cell(page.locator('.sea-target'), 'b9').click();
  await matchWhen(page, ({ depth }) => depth === 6);
  await expect.poll(() => page.locator('.move-list li').count()).toBe(6);
  expect(await page.locator('.sea-news').textContent()).toBe('Destroyer sunk');
});

test('behind the curtain either player can resign', async () => {
  const page = await hall.open('#/game/sea-battle');
  await startFromIntro(page, 'Friend here');
  await button(page, 'Resign').click();
  await button(page, 'Red').click();
  expect(await result(page)).toBe('Blue wins');
});

test('a position that is already over cannot be started', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByText('More options').click();
  for (const square of ['d4', 'e5']) await cell(page, square).click();
  expect(await button(page, 'Play').isDisabled()).toBe(true);
});

test('on a phone Vertex shows its demonstration and Play together', async () => {
  const page = await hall.open('#/game/vertex', phone);
  for (const part of [page.locator('.demonstration'), button(page, 'Play')]) {
    const { y, height } = await part.boundingBox();
    expect([y > 0, y + height < 640]).toEqual([true, true]);
  }
});

test.each(['#/daily/trails.', `#/board/trails/1/${'7'.repeat(32)}/solo).`, '#/new/trails%C2%BB'])(
  '%s opens in spite of its sentence',
  async (link) => {
    expect(await (await hall.open(link)).locator('h1').textContent()).toBe('Trails');
  },
);

test('a browser that is too old is told so, in its language', async () => {
  const page = await hall.open('', { locale: 'fr-FR' });
  await page.addInitScript('delete Array.prototype.toSorted');
  await page.reload();
  expect(await page.locator('body').textContent()).toMatch(/^Ce navigateur est trop ancien.*Firefox 121/);
});

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { catalogue } from '../src/games/catalogue.ts';
import { reversi } from '../src/games/reversi/rules.ts';
import { playMoves, startMatch } from '../src/testing/play.ts';
import { clientOf } from './online/harness.ts';
import { audit } from './support/audit.ts';
import { phone } from './support/hall.ts';
import { announced, button, cell, scrolls } from './support/play.ts';
import { computer, person, resigned, savedAs, store, underWay } from './support/samples.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const TREE = '[Black "Ada"]\n1. f5 d6 (1... f6 2. e6) 2. c3 d3 3. c4 *';
const golden = (name) => readFileSync(new URL(`./golden/${name}`, import.meta.url), 'utf8');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const readout = (page) => page.locator('.readout').textContent();
const values = (page) => page.locator('.mark-heat').count();
const after = (moves) => playMoves(startMatch(reversi), moves.split(' '));

/** The moves as they are listed, with variations in brackets and a star on the current one. */
function listed(page) {
  return page.locator('.move-tree').evaluate((tree) => {
    const line = (list) =>
      [...(list?.children ?? [])]
        .map(({ firstElementChild: item }) =>
          item.matches('ol') ? `(${line(item)})` : item.lastChild.textContent + (item.ariaCurrent ? '*' : ''),
        )
        .join(' ');
    return line(tree.querySelector('ol'));
  });
}

async function paste(text, action, device) {
  const page = await hall.open('#/games', device);
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill(text);
  await button(page, action).click();
  return page;
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

const upload = (page, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) });

test('on a phone, a tree is grown from an empty start, reordered, kept, and exported', async () => {
  const page = await hall.open('#/game/reversi', phone);
  await link(page, 'Analysis').tap();
  await expect.poll(() => values(page)).toBe(4);
  for (const move of ['f5', 'd6']) await cell(page, move).tap();
  await button(page, 'Previous move').tap();
  await cell(page, 'f6').tap();
  await expect.poll(() => listed(page)).toBe('F5 D6 (F6*)');
  await expect.poll(() => readout(page)).toMatch(/Diagonal.*Best line: /);
  await button(page, 'Make this the main line').tap();
  await expect.poll(() => listed(page)).toBe('F5 F6* (D6)');
  expect(await scrolls(page)).toBe(false);
  await audit(page, 'analysis board');
  await page.setViewportSize({ width: 640, height: 360 });
  expect(await page.locator('.frame-panel').evaluate((panel) => panel.scrollWidth - panel.clientWidth)).toBe(
    0,
  );

  await page.reload();
  await expect.poll(() => listed(page)).toBe('F5 F6* (D6)');
  await button(page, 'Menu').tap();
  await button(page, 'Share and export').tap();
  expect(await downloaded(page, 'PGN')).toContain('1. f5 f6 (1... d6) *');
  const elsewhere = await paste(await downloaded(page, 'SGF'), 'Open');
  await expect.poll(() => listed(elsewhere)).toBe('F5 F6* (D6)');

  await page.goto(`${hall.url}#/games`);
  const exported = await downloaded(page, 'Export all');
  const other = await hall.open('#/games');
  await upload(other, exported);
  await other.getByRole('link', { name: /Reversi analysis.*2 lines, 3 moves/ }).click();
  await expect.poll(() => listed(other)).toBe('F5 F6* (D6)');
});

test('the keys walk, promote and delete, and a screen reader hears where it is', async () => {
  const page = await paste(TREE, 'Open');
  await expect.poll(() => listed(page)).toBe('F5 D6 (F6 E6) C3 D3 C4*');
  expect(await readout(page)).toContain('Tiger');
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
  await expect.poll(() => announced(page)).toContain('Move 2, White: F6, choice 2 of 2');
  await page.keyboard.press('l');
  await expect.poll(() => listed(page)).toBe('F5 F6* (D6 C3 D3 C4) E6');
  await page.keyboard.press('Delete');
  await button(page, 'Delete').click();
  await expect.poll(() => listed(page)).toBe('F5* D6 C3 D3 C4');
  await expect.poll(() => readout(page)).toContain('Best line');
  await page.keyboard.press('e');
  await expect.poll(() => announced(page)).toContain('Best line');
});

test('the review keeps its values off the game’s moves, hands its line to the board, and names the opening', async () => {
  const page = await hall.open();
  await store(page, [savedAs('lost', resigned(after('f5 d6 c3 d3 c4 f4')), [person, computer('club')])]);
  await page.goto(`${hall.url}#/review/lost`);
  await page.getByText('Opening: Tiger').waitFor();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await page.getByRole('slider').fill('1');
  await cell(page, 'f6').click();
  await expect.poll(() => cell(page, 'e6').getAttribute('aria-label')).toMatch(/, [+−]?\d+$/);
  expect(await values(page)).toBe(4);
  await link(page, 'Analysis board').click();
  await expect.poll(() => listed(page)).toBe('F5 D6 (F6*) C3 D3 C4 F4');
  await page.goto(`${hall.url}#/insights/reversi`);
  await page
    .getByRole('table')
    .filter({ hasText: 'By opening' })
    .getByRole('row', { name: /^Tiger .* 1$/ })
    .waitFor();
});

test('a shared position hides its answer until a move is tried or it is asked for', async () => {
  const address = golden('analysis-link-1.txt').trim();
  const page = await hall.open(address);
  await page.getByText('Find the best move').waitFor();
  expect(await page.locator('.mark-heat, .mark-best, .move-tree').count()).toBe(0);
  await cell(page, 'c5').click();
  await page.locator('.remark .grade').waitFor();
  expect(await listed(page)).toBe('F5 D6 (F6 E6) C3 (C5*) D3 C4');

  const asking = await hall.open(address);
  await button(asking, 'Answer').click();
  await expect.poll(() => values(asking)).toBe(5);
  await button(asking, 'Menu').click();
  await button(asking, 'Share and export').click();
  const plain = await asking.getByRole('textbox').inputValue();
  expect(plain).toContain('#/analysis/1/');
  await asking.getByLabel('Hide the answer').check();
  const hidden = await asking.getByRole('textbox').inputValue();
  expect(hidden).not.toBe(plain);
  await (await hall.open(hidden)).getByText('Find the best move').waitFor();
});

test('the first format of an exported analysis opens, and importing it twice adds it once', async () => {
  const page = await hall.open('#/games');
  await upload(page, golden('export-1-analyses.json'));
  await expect.poll(() => announced(page)).toContain('1 analysis added');
  await page.reload();
  await upload(page, golden('export-1-analyses.json'));
  await expect.poll(() => announced(page)).toMatch(/already here\.\s*$/);
  await page.getByRole('link', { name: /Reversi analysis/ }).click();
  await expect.poll(() => listed(page)).toBe('F5 D6* (F6 E6) C3 D3 C4');
});

test('no help is given where a game on this device or online stands, however the board is turned', async () => {
  const match = await clientOf(hall.url).seated({ name: 'Ada', game: 'reversi' });
  for (const [index, move] of ['f5', 'f6', 'e6', 'f4'].entries())
    await match.move(index % 2, Math.floor(index / 2), move);
  const page = await hall.open();
  await page.goto(`${hall.url}#/online/${match.id}/seat/${match.tokens[0]}`);
  await page.locator('.stage').waitFor();
  await button(page, 'Menu').click();
  await page.getByText('Opening: Diagonal').waitFor();
  await store(page, [savedAs('going', after('c4 e3'), [person, computer('club')])]);

  for (const [moves, game] of [
    ['f5 d6', /play\/going/],
    ['f5 f6 e6 f4', /online/],
  ]) {
    await page.goto(`${hall.url}#/games`);
    await button(page, 'Paste').click();
    await page.getByRole('textbox').fill(`[Event "x"] 1. ${moves} *`);
    await button(page, 'Analyse').click();
    expect(await link(page, 'Go to the game').getAttribute('href')).toMatch(game);
    expect(await values(page)).toBe(0);
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => values(page)).toBeGreaterThan(0);
  }
  await page.goto(`${hall.url}#/games`);
  await button(page, 'Paste').click();
  await page.getByRole('textbox').fill('f5 f6 e6 f4');
  await page.getByRole('dialog').getByRole('button', { name: 'Open' }).click();
  await expect.poll(() => announced(page)).toContain('the coach says nothing');
  expect(page.workers()).toEqual([]);
  await page.goto(`${hall.url}#/analysis/game/going/2`);
  await page.waitForURL(/play\/going/);
});

test('a hidden tab ends the search, and a coach that fails loses no move', async () => {
  const page = await paste(TREE, 'Open');
  await expect.poll(() => page.getByRole('progressbar').getAttribute('value')).toMatch(/[34]/);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await hide(true);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => {
    const Real = Worker;
    window.Worker = class {
      constructor() {
        throw new Error('No worker');
      }
    };
    window.mend = () => {
      window.Worker = Real;
    };
  });
  await hide(false);
  await cell(page, 'f4').click();
  await page.getByText('The coach could not be loaded').waitFor();
  await page.evaluate(() => window.mend());
  await button(page, 'Try again').click();
  await expect.poll(() => values(page)).toBeGreaterThan(0);
  expect(await listed(page)).toBe('F5 D6 (F6 E6) C3 D3 C4 F4*');
});

test('a position from the editor is solved, and then nothing more is asked of the coach', async () => {
  const page = await hall.open('#/game/reversi');
  await page.getByText('More options').click();
  await cell(page, 'a1').click();
  await link(page, 'Analyse this position').click();
  await expect.poll(() => values(page)).toBe(4);
  expect(await cell(page, 'a1').getAttribute('aria-label')).toMatch(/black/i);

  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.asked = 0;
    Worker.prototype.postMessage = function (request) {
      window.asked++;
      post.call(this, request);
    };
  });
  const ending = { position: `${'X'.repeat(56)}XO-XO-XX X` };
  await page.goto(`${hall.url}#/analysis/new/reversi/${encodeURIComponent(JSON.stringify(ending))}`);
  await page.getByText('Exact').waitFor();
  const asked = await page.evaluate(() => window.asked);
  await page.waitForTimeout(1000);
  expect(asked).toBeGreaterThan(0);
  expect(await page.evaluate(() => window.asked)).toBe(asked);
  expect(await page.getByRole('progressbar').count()).toBe(0);
});

test('the explorer counts an opened file and the player’s own games, and opens one at the position', async () => {
  const page = await hall.open();
  await store(page, [savedAs('own', resigned(after('d3 c3 c4 e3')), [person, computer('club')])]);
  await page.goto(`${hall.url}#/games`);
  await upload(
    page,
    '(;GM[2]PB[Ada]RE[B+R];B[f5];W[d6];B[c3])(;GM[2]RE[W+R];B[c4];W[e3])(;GM[2]RE[B+R];B[f5];W[f6])',
  );
  await link(page, 'Explore').click();
  await page.getByText('3 games reach this position').waitFor();
  await cell(page, 'f5').click();
  const rows = page.locator('.explorer tbody tr');
  await expect.poll(() => rows.allTextContents()).toEqual(['D6250%50%', 'F61100%']);
  await audit(page, 'explorer');
  await button(page, 'Your games').click();
  await expect.poll(() => rows.allTextContents()).toEqual(['F61100%']);
  await page.getByRole('img', { name: 'Black won 0, 0 drawn, White won 1' }).waitFor();
  await button(page, 'Opened files').click();
  await page.getByRole('button', { name: /Ada – White/ }).click();
  await expect.poll(() => listed(page)).toBe('F5* D6 C3');
});

test.each(catalogue.filter(({ game }) => game.id !== 'reversi').map((entry) => [entry.game.id, entry]))(
  '%s is analysed from its review, and the best move can be played',
  async (_, entry) => {
    const page = await hall.open('', phone);
    await store(page, [savedAs('over', resigned(underWay(entry)), [person, computer('club')])]);
    await page.goto(`${hall.url}#/review/over`);
    await link(page, 'Analysis board').tap();
    await page.locator('.mark-heat, .legal-moves').first().waitFor();
    const moves = page.locator('.move-tree button');
    const before = await moves.count();
    expect(await scrolls(page)).toBe(false);
    await button(page, 'Play the best move').tap();
    await expect.poll(() => moves.count()).toBe(before + 1);
    await page.waitForURL(/analysis\/saved/);
  },
);

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { flatten } from '../../scripts/messages/check.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { seaBattleEntry } from '../../src/games/sea-battle.ts';
import { inaccessible } from '../support/audit.ts';
import { desktop, phone } from '../support/hall.ts';
import { useHall } from '../support/suite.ts';
import { PSEUDO, pseudoFile } from './pseudo-language.ts';
import { buildWithPseudoLanguage } from './pseudo-page.ts';
import { misplaced, untranslated } from './screen-faults.ts';
import { walkClub, walkGame, walkOnline, walkSharedScreens } from './screens.ts';

const copy = await buildWithPseudoLanguage();
afterAll(() => rmSync(copy, { recursive: true }));
const hall = useHall(join(copy, 'dist/web'));

const english = JSON.parse(readFileSync('src/messages/en.json', 'utf8'));
const messages = flatten(pseudoFile(english));
const device = { ...phone, locale: PSEUDO, reducedMotion: 'reduce' };
const wide = { ...desktop, locale: PSEUDO, reducedMotion: 'reduce' };

async function faultsOn(page, typed) {
  return [...(await untranslated(page, typed)), ...(await misplaced(page)), ...(await inaccessible(page))];
}

const walk = {
  hall,
  open: () => hall.open('', device),
  say: (key) => messages.get(key),
  look: async (page, screen, typed) => expect.soft(await faultsOn(page, typed), screen).toEqual([]),
};

test('the pseudo-language is 40% longer than the English', () => {
  const plain = [...flatten(english)].filter(([, message]) => !message.includes('{'));
  const length = (texts) => texts.join('').length;
  const growth = length(plain.map(([key]) => messages.get(key))) / length(plain.map(([, text]) => text));
  expect(growth).toBeGreaterThanOrEqual(1.4);
  expect(growth).toBeLessThan(1.45);
});

test('the page runs from right to left with its arrows turned, and each fault that is planted is found', async () => {
  const page = await hall.open('#/learn/reversi', device);
  const arrow = page.locator('.frame-head .icon').first();
  expect((await arrow.boundingBox()).x).toBeGreaterThan(300);
  expect(await arrow.evaluate((icon) => getComputedStyle(icon).scale)).toBe('-1 1');

  for (const [selector, attribute, value, fault] of [
    ['.lesson-words', 'title', 'Your turn', /^untranslated: Your turn/],
    ['h1', 'style', 'width: 2em; overflow: hidden; white-space: nowrap', /^clipped/],
    ['.lesson-words', 'style', 'height: 0; min-height: 0', /^clipped/],
    ['.lesson-words', 'style', 'word-break: break-all', /^broken/],
    ['main', 'style', 'width: 400px', /^scrolls sideways/],
    ['.board', 'style', 'direction: rtl', /^mirrored board/],
    ['h1', 'style', 'color: light-dark(black, #222)', /^color-contrast.*in the dark/],
    ['[role=grid]', 'role', 'row', /^aria-required/],
  ]) {
    const element = await page.locator(selector).first().elementHandle();
    const before = await element.getAttribute(attribute);
    const set = (to) =>
      element.evaluate(
        (node, [name, text]) => {
          // The content security policy ignores a style that is set as an attribute.
          if (name === 'style') node.style.cssText = text;
          else node.setAttribute(name, text);
        },
        [attribute, to],
      );
    await set(attribute === 'style' ? `${before ?? ''};${value}` : value);
    expect(await faultsOn(page), value).toContainEqual(expect.stringMatching(fault));
    await set(before ?? '');
  }
  await page.locator('h1').evaluate((heading) => heading.append('Your turn'));
  expect(await untranslated(page)).toEqual(['untranslated: Your turn']);
});

test.each([
  ...catalogue.map((entry) => [`the screens of ${entry.game.id}`, () => walkGame(walk, entry)]),
  [
    'a game’s screens on a desktop',
    () => walkGame({ ...walk, open: () => hall.open('', wide) }, seaBattleEntry),
  ],
  ['the screens that all games share', () => walkSharedScreens(walk)],
  ['the online screens', () => walkOnline(walk)],
  ['the screens of a club', () => walkClub(walk)],
])('%s are translated, fit, and pass axe', (_, run) => run(), 900_000);

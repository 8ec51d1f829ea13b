import type { Locator, Page } from 'playwright-core';
import { findEntry } from '../../src/catalogue/entry.ts';
import type { Match } from '../../src/core/match/match.ts';
import { replay } from '../../src/core/match/record.ts';
import { unwrap } from '../../src/core/rules/result.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import type { SavedGame } from '../../src/web/services/storage/saved-game.ts';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** On a game's intro: moves the slider to a named level. */
export async function chooseLevel(page: Page, level: string): Promise<void> {
  const slider = page.getByRole('slider', { name: 'Level' }).first();
  const most = Number(await slider.getAttribute('max'));
  for (let step = most; step >= 0; step--) {
    await slider.fill(`${step}`);
    if ((await slider.getAttribute('aria-valuetext')) === level) return;
  }
  throw new Error(`There is no level ${level}`);
}

/** On a game's intro: picks the named choices, such as 'No-touch' or 'Friend here', and starts. */
export async function startFromIntro(page: Page, ...choices: string[]): Promise<void> {
  for (const name of choices) await page.getByRole('radio', { name, exact: true }).first().check();
  await button(page, 'Play').click();
  await page.locator('.stage').waitFor();
}

/** A cell by the name shown, such as `d3`, in a page or on one of its boards. */
export function cell(within: Page | Locator, name: string): Locator {
  return within.locator(`[role=gridcell][aria-label^="${name.toUpperCase()},"]`);
}

/** Steers the focused board's cursor to a cell with the arrow keys. */
export async function arrowTo(page: Page, name: string): Promise<void> {
  const place = (label: string): [number, number] => [
    label.charCodeAt(0),
    Number.parseInt(label.slice(1), 10),
  ];
  const [column, row] = place(name.toUpperCase());
  // On a turned board, letters name the rows.
  const turned = await page.evaluate(() =>
    Boolean(document.activeElement?.closest('.board')?.querySelector('.board-turned')),
  );
  const [across, down] = [
    ['ArrowLeft', 'ArrowRight'],
    ['ArrowUp', 'ArrowDown'],
  ] as const;
  const [byLetter, byNumber] = turned ? [down, across] : [across, down];
  // Where no arrow is needed, the Enter that follows would count as a double of the one before.
  await page.keyboard.press('Shift');
  for (let presses = 0; presses < 60; presses++) {
    const label = await page.evaluate(
      () =>
        document.getElementById(document.activeElement?.getAttribute('aria-activedescendant') ?? '')
          ?.ariaLabel,
    );
    const [atColumn, atRow] = place(label ?? '');
    if (atColumn === column && atRow === row) return;
    await page.keyboard.press(
      atRow === row ? byLetter[atColumn > column ? 0 : 1] : byNumber[atRow > row ? 0 : 1],
    );
  }
  throw new Error(`The arrow keys do not reach ${name}`);
}

/** The last few sentences said to a screen reader. */
export async function announced(page: Page): Promise<string> {
  return (await page.locator('[role=log] p').allTextContents()).join(' ');
}

/** The address changes at once, but the old screen stays until the new one has loaded. */
export function loaded(page: Page): Promise<void> {
  return page.locator('.loading-bar').waitFor({ state: 'detached' });
}

export function scrolls(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  });
}

export function savedGames(page: Page): Promise<SavedGame[]> {
  return page.evaluate(
    () =>
      new Promise<SavedGame[]>((resolve) => {
        const opening = indexedDB.open('gridhall');
        opening.onsuccess = () => {
          const reading = opening.result.transaction('games').objectStore('games').getAll();
          reading.onsuccess = () => resolve(reading.result);
          opening.result.close();
        };
      }),
  );
}

/** The match on screen, replayed from the browser's storage. */
export async function savedMatch(page: Page): Promise<Match> {
  const saved = (await savedGames(page)).find(({ id }) => page.url().includes(id));
  const entry = saved && findEntry(catalogue, saved.record.game);
  if (!entry) throw new Error(`No game is saved for ${page.url()}`);
  return unwrap(replay(entry.game, saved.record));
}

/** Waits until the saved match passes a test, such as "my turn, or over". */
export async function matchWhen(page: Page, holds: (match: Match) => unknown): Promise<Match> {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await page.waitForTimeout(40)) {
    const match = await savedMatch(page);
    if (holds(match)) return match;
  }
  throw new Error(`The saved match at ${page.url()} never came to ${holds}`);
}

/** The headline of the result, once it shows. */
export function result(page: Page): Promise<string | null> {
  return page.locator('.result h2').textContent();
}

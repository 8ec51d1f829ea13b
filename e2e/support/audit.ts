import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

/** What is still fading, in or from one theme to the other, has not yet got its colour. */
function stopFading(): void {
  const still = new CSSStyleSheet();
  still.replaceSync(
    '*, ::before, ::after { animation-duration: 0s !important; animation-delay: 0s !important; transition: none !important }',
  );
  document.adoptedStyleSheets.push(still);
}

async function violations(page: Page, options: axe.RunOptions): Promise<string[]> {
  // Sending axe takes longer than most runs of it, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) {
    await page.evaluate(stopFading);
    await page.evaluate(`${axe.source};0`);
  }
  return page.evaluate(async (given) => {
    const found = await (window as unknown as { axe: typeof axe }).axe.run(given);
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, options);
}

/** What axe finds on the screen. Only colours differ in the dark theme, so only they are checked again. */
export async function inaccessible(page: Page): Promise<string[]> {
  const resultTypes: axe.resultGroups[] = ['violations'];
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await violations(page, { resultTypes, runOnly: ['color-contrast', 'link-in-text-block'] });
  await page.emulateMedia({ colorScheme: 'light' });
  return [...(await violations(page, { resultTypes })), ...dark.map((found) => `${found}, in the dark`)];
}

/** Fails the test if axe finds anything on the screen, in either theme. */
export async function audit(page: Page, screen: string): Promise<void> {
  expect.soft(await inaccessible(page), screen).toEqual([]);
}

import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

async function violations(page: Page, options: axe.RunOptions): Promise<string[]> {
  // Sending axe takes longer than most runs of it, so a page gets it once.
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(`${axe.source};0`);
  return page.evaluate(async (given) => {
    // Colours fade from one theme to the other, and cards fade in.
    for (const change of document.getAnimations())
      if (change instanceof CSSTransition || (change as CSSAnimation).animationName === 'appear')
        change.finish();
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

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { catalogue } from '../../src/games/catalogue.ts';
import { startServer } from '../../src/server/server.ts';
import { launchChromium } from './chromium.ts';
import { loaded } from './play.ts';
import { seedDeals } from './seeded-deals.ts';

export const phone: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  hasTouch: true,
  isMobile: true,
};
export const desktop: BrowserContextOptions = { viewport: { width: 1366, height: 768 } };

export interface Hall {
  readonly url: string;
  readonly browser: Browser;
  /** Uncaught errors and console errors of every page opened so far. */
  readonly errors: string[];
  /** Opens a fragment, or a whole address, on a new device with empty storage. */
  open(address?: string, device?: BrowserContextOptions): Promise<Page>;
  close(): Promise<void>;
}

/** A new fragment loads no document, so Playwright would let a test go on with the screen that is about to be replaced. */
function waitForScreens(page: Page): void {
  const goto = page.goto.bind(page);
  page.goto = async (...address) => {
    const response = await goto(...address);
    await loaded(page);
    return response;
  };
}

/** A real server on the built page (`npm run build`), and a real browser. */
export async function openHall(webRoot = 'dist/web', launch = launchChromium): Promise<Hall> {
  const data = await mkdtemp(join(tmpdir(), 'gridhall-e2e-'));
  const [server, browser] = await Promise.all([startServer({ catalogue, webRoot, data }), launch()]);
  const errors: string[] = [];
  let devices = 0;
  return {
    url: server.url,
    browser,
    errors,
    async open(address = '', device = desktop) {
      const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', ...device });
      await seedDeals(context, ++devices);
      context.setDefaultTimeout(60_000);
      context.on('weberror', (fault) => errors.push(String(fault.error().stack)));
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      const page = await context.newPage();
      waitForScreens(page);
      await page.goto(new URL(address, server.url).href);
      await page.locator('main').waitFor();
      await page.evaluate(async () => void (await document.fonts.ready));
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
      await rm(data, { recursive: true, force: true });
    },
  };
}

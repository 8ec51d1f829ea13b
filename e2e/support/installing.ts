import { launchChromium } from './chromium.ts';

/** Why Chromium would not install a page, apart from the test's window being a private one. Only the whole browser checks. */
export async function installFaults(url: string): Promise<string[]> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(url);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    return installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito');
  } finally {
    await browser.close();
  }
}

import { expect, onTestFinished, test } from 'vitest';
import { button, cell, chooseLevel, matchWhen, startFromIntro } from './support/play.ts';
import { startStaticHost } from './support/static-host.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const withCores = (cores) => `Object.defineProperty(navigator, 'hardwareConcurrency', { value: ${cores} });`;

/** Opens a page on a device with so many cores. `running` holds its workers. */
async function open(address, cores) {
  const page = await hall.open(address);
  await page.addInitScript(withCores(cores));
  await page.context().route(/\/worker[.-][^/]*js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${withCores(cores)}${await response.text()}` });
  });
  const running = new Set();
  page.on('worker', (worker) => running.add(worker.on('close', () => running.delete(worker))));
  await page.reload();
  return { page, running };
}

test.each([
  ['Gridhall’s server, with shared memory', true],
  ['a static host, without', false],
])('the top level thinks on all cores but one, from %s', async (_, isolated) => {
  const host = await startStaticHost('dist/web');
  onTestFinished(host.close);
  const { page, running } = await open(`${isolated ? hall.url : host.url}#/game/reversi`, 4);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(isolated);
  await chooseLevel(page, 'Expert');
  await startFromIntro(page, 'Balanced opening', 'Black');
  await page.getByRole('gridcell', { name: /legal/ }).first().click();
  await matchWhen(page, (match) => match.depth === 2);
  expect(running.size).toBe(3);

  await page.getByRole('gridcell', { name: /legal/ }).first().click();
  await page.evaluate(() => {
    location.hash = '';
  });
  await expect.poll(() => running.size).toBe(0);
});

test('a review spreads its moves over all cores but one', async () => {
  const { page, running } = await open('#/game/reversi', 4);
  await startFromIntro(page, 'Friend here');
  for (const square of ['e6', 'f4', 'e3', 'f6', 'g5', 'd6', 'e7', 'f5', 'c5'])
    await cell(page, square).click();
  await button(page, 'Review')
    .or(page.getByRole('link', { name: 'Review' }))
    .click();
  await page
    .getByText(/Blunder/)
    .first()
    .waitFor();
  await expect.poll(() => running.size).toBe(3);
});

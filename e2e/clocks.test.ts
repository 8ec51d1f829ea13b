import { expect, test } from 'vitest';
import { audit } from './support/audit.ts';
import { phone } from './support/hall.ts';
import { button, cell, matchWhen, result, startFromIntro } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();
const secondsLeft = async (page) =>
  (await page.getByRole('timer').allTextContents()).map((text) => {
    const [minutes, seconds] = text.match(/\d+/g).map(Number);
    return 60 * minutes + seconds;
  });

async function typeClock(page, minutes, seconds) {
  await page.getByRole('radio', { name: 'Other' }).check();
  await page.getByRole('textbox', { name: 'Minutes each' }).fill(minutes);
  await page.getByRole('textbox', { name: 'Seconds added a move' }).fill(seconds);
}

test('two people at one device have clocks, which a reload does not wind back', async () => {
  const page = await hall.open('#/game/reversi/friend', phone);
  await page.clock.install();
  await startFromIntro(page, '25+0');
  await cell(page, 'f5').tap();
  await matchWhen(page, (match) => match.depth === 1);
  await page.clock.fastForward('10:00');
  await page.reload();
  await page.locator('.stage').waitFor();
  expect((await secondsLeft(page)).map((seconds) => Math.round(seconds / 300) * 5)).toEqual([25, 15]);
  await page.clock.fastForward('15:00');
  expect(await result(page)).toBe('Black wins');
  expect(await page.locator('.result-words p').textContent()).toBe('on time');
});

test('no clock runs behind the curtain', async () => {
  const page = await hall.open('#/game/sea-battle/friend');
  await page.clock.install();
  await startFromIntro(page, '10+5');
  await page.clock.fastForward('30:00');
  expect(await secondsLeft(page)).toEqual([600, 600]);
  await button(page, 'I am ready').click();
  await button(page, 'Ready').waitFor();
  await page.clock.fastForward('01:00');
  await expect.poll(async () => (await secondsLeft(page))[0]).toBeLessThanOrEqual(540);
  expect((await secondsLeft(page))[1]).toBe(600);
});

test('a match by link takes any time and increment, and says what is none', async () => {
  const page = await hall.open('#/game/reversi', phone);
  await page.getByRole('radio', { name: 'By link' }).check();
  await typeClock(page, '0', '7');
  expect(await page.getByRole('alert').textContent()).toContain('up to 1440 minutes');
  expect(await button(page, 'Invite a friend').getAttribute('aria-disabled')).toBe('true');
  await audit(page, 'clock');
  await typeClock(page, '30', '7');
  await button(page, 'Invite a friend').tap();
  await page.getByText('30 minutes + 7 s').waitFor();
});

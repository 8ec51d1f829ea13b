import { expect, test } from 'vitest';
import { announced, button, startFromIntro } from './support/play.ts';
import { useHall } from './support/suite.ts';

const hall = useHall();

test('behind the curtain nothing of the last player is left, for eye or screen reader, also after a reload', async () => {
  const page = await hall.open('#/game/sea-battle');
  await startFromIntro(page, 'Friend here');
  await button(page, 'I am ready').click();
  await button(page, 'Clear').click();
  await page.getByRole('gridcell', { name: /^A1,/ }).click();
  await expect.poll(() => announced(page)).toMatch(/carrier.*A1/i);
  await button(page, 'Shuffle').click();
  await button(page, 'Ready').click();
  for (const arrive of [() => {}, () => page.reload()]) {
    await arrive();
    await button(page, 'I am ready').waitFor();
    await page.keyboard.press('p');
    await expect.poll(() => announced(page)).toMatch(/^Pass the device to \w+$/);
    expect(await page.getByRole('grid').count()).toBe(0);
    expect(await page.locator('body').textContent()).not.toMatch(/[A-J]\d+[-–][A-J]\d/i);
  }
});

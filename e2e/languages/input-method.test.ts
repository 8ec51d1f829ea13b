import { expect, test } from 'vitest';
import { seaBattleEntry } from '../../src/games/sea-battle.ts';
import { startMatch } from '../../src/testing/play.ts';
import { desktop } from '../support/hall.ts';
import { matchWhen } from '../support/play.ts';
import { person, savedAs, store } from '../support/samples.ts';
import { useHall } from '../support/suite.ts';

const hall = useHall();

test('a shot is typed through an input method, whose own Enter fires nothing', async () => {
  const page = await hall.open('', { ...desktop, locale: 'ja' });
  await store(page, [savedAs('hunt', startMatch(seaBattleEntry.game, { preset: 'hunt' }), [person])]);
  await page.goto(`${hall.url}#/play/hunt`);
  const field = page.locator('.sea-typed input');
  await field.focus();
  const devtools = await page.context().newCDPSession(page);
  const compose = (text) =>
    devtools.send('Input.imeSetComposition', {
      text,
      selectionStart: text.length,
      selectionEnd: text.length,
    });
  const settle = () =>
    devtools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      text: '\r',
      windowsVirtualKeyCode: 229,
    });

  await compose('あ');
  await compose('あ１');
  await settle();
  await devtools.send('Input.insertText', { text: 'あ１' });
  await compose('０');
  await devtools.send('Input.insertText', { text: '０' });
  // Safari's order: the key comes after the letters are settled.
  await settle();
  expect(await field.inputValue()).toBe('あ１０');

  await page.keyboard.press('Enter');
  const match = await matchWhen(page, ({ depth }) => depth > 0);
  expect(match.steps().map(({ text }) => text)).toEqual(['a10']);
});

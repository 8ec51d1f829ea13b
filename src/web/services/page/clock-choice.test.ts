import { expect, test } from 'vitest';
import { readClock, writeClock } from './clock-choice.tsx';

test.each([
  ['none', null],
  ['1+2', { seconds: 60, increment: 2 }],
  [' 0,5 + ', { seconds: 30, increment: 0 }],
  ['２５+１０', { seconds: 1500, increment: 10 }],
  ['1440+3600', { seconds: 86_400, increment: 3600 }],
  ...['', '+3', '.+1', '0+5', '1441+0', '5+3601', '5+1.5', '-5+0', '1e2+0', 'ten+0'].map((text) => [
    text,
    undefined,
  ]),
])('the clock “%s”', (text, clock) => {
  expect(readClock(text)).toEqual(clock);
});

test('every number of seconds is written so that it reads back', () => {
  for (let seconds = 1; seconds <= 600; seconds++)
    expect(readClock(writeClock({ seconds, increment: 3 }))).toEqual({ seconds, increment: 3 });
});

import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { jewels } from '../../games/jewels/rules.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { seaBattle } from '../../games/sea-battle/rules.ts';
import { startMatch } from '../../testing/play.ts';
import { DeviceClocks } from './device-clocks.ts';
import { Session } from './session.ts';
import { terminationOf } from './termination.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function timed(match, people = [0, 1], leftAt = undefined) {
  const clocks = new DeviceClocks({ seconds: 60, increment: 2 }, people);
  const session = new Session(match, { players: [], clocks, leftAt, onFault() {} });
  session.resume();
  return session;
}

function moveAfter(session, ms, seat, move) {
  vi.advanceTimersByTime(ms);
  return session.act({ kind: 'move', seat, move });
}

const secondsLeft = (session) => [0, 1].map((seat) => session.msLeft(seat) / 1000);

test('only the mover’s clock runs, and a move earns the increment', () => {
  const session = timed(startMatch(reversi));
  moveAfter(session, 10_000, 0, 'f5');
  vi.advanceTimersByTime(3000);
  expect(secondsLeft(session)).toEqual([52, 57]);
  expect([0, 1].map((seat) => session.isTicking(seat))).toEqual([false, true]);
});

test('a flag falls by itself', () => {
  const session = timed(startMatch(reversi));
  moveAfter(session, 1000, 0, 'f5');
  vi.advanceTimersByTime(60_000);
  expect(session.match.outcome).toBeNull();
  vi.advanceTimersByTime(1);
  expect([terminationOf(session.match), session.match.outcome.winner]).toEqual(['flag-fell', 0]);
  expect(secondsLeft(session)).toEqual([61, 0]);
});

test('a game that is opened again has the clocks with which it was left, and undo gives no time back', () => {
  const session = timed(startMatch(reversi));
  moveAfter(session, 10_000, 0, 'f5');
  moveAfter(session, 5000, 1, 'd6');
  vi.advanceTimersByTime(4000);
  session.act({ kind: 'takeback', seat: 1 });
  vi.advanceTimersByTime(7000);
  expect(secondsLeft(session)).toEqual([48, 48]);
  expect(secondsLeft(timed(session.match, [0, 1], session.leftAt))).toEqual([48, 48]);
});

test('no time passes while it is held', () => {
  const session = timed(startMatch(reversi));
  vi.advanceTimersByTime(1000);
  session.holdTime(true);
  vi.advanceTimersByTime(600_000);
  session.holdTime(false);
  vi.advanceTimersByTime(1000);
  expect([session.match.outcome, ...secondsLeft(session)]).toEqual([null, 58, 60]);
});

test('a computer never loses on time', () => {
  const session = timed(startMatch(reversi), [0]);
  moveAfter(session, 1000, 0, 'f5');
  vi.advanceTimersByTime(600_000);
  expect([session.match.outcome, ...secondsLeft(session)]).toEqual([null, 61, Infinity]);
});

test('where both move at once both clocks run, but not for one who waits behind a curtain', () => {
  const sessions = [timed(startMatch(jewels, { preset: 'duel' })), timed(startMatch(seaBattle))];
  vi.advanceTimersByTime(20_000);
  expect(sessions.map(secondsLeft)).toEqual([
    [40, 40],
    [40, 60],
  ]);
});

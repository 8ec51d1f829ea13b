import { expect, test } from 'vitest';
import { reversi } from '../../games/reversi/rules.ts';
import { trails } from '../../games/trails/rules.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { hasResult, terminate, terminationOf } from './termination.ts';

const ended = (game, termination) => startMatch(game).append({ ...terminate(termination, 0), at: 0 }).value;
const online = ({ outcome, played }, more) => ({ outcome, played, names: ['', ''], clocks: null, ...more });

test.each([
  ['resigned', { winner: 1, by: 'resign' }, {}],
  ['flag-fell', { winner: 1, by: 'timeout' }, { clocks: [0, 5] }],
  ['both-flags-fell', { winner: null, by: 'abandon' }, { clocks: [0, 0] }],
  ['withdrawn', { winner: null, by: 'abandon' }, { names: ['', null], clocks: [5, 5] }],
  ['claimed', { winner: 1, by: 'timeout' }, {}],
  ['deserted', { winner: null, by: 'abandon' }, {}],
  ['deserted', { winner: null, by: 'abandon' }, { clocks: [3, 5] }],
])('%s keeps its released outcome, and is told from the others', (termination, outcome, more) => {
  const match = ended(reversi, termination);
  expect(match.outcome).toEqual(outcome);
  expect(terminationOf(online(match, more))).toBe(termination);
  expect(hasResult(termination)).toBe(outcome.winner !== null);
});

test('a puzzle is given up, or its time is up', () => {
  expect(terminationOf(ended(trails, 'resigned'))).toBe('gave-up');
  expect(terminationOf(ended(trails, 'time-up'))).toBe('time-up');
});

test('a position that is set up finished is unplayed, and one move makes it played out', () => {
  const from = (position) => startMatch(reversi, { options: { position: `${position.padEnd(64, '-')} X` } });
  expect(terminationOf(from('X'))).toBe('unplayed');
  expect(terminationOf(from('XO'))).toBeUndefined();
  expect(terminationOf(playMoves(from('XO'), ['c1']))).toBe('played-out');
});

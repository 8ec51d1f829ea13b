import { expect, test } from 'vitest';
import { counted, forfeited, won } from '../../e2e/support/club-journal.ts';
import { disagree } from './results.ts';

test.each([
  ['empty squares that go to the winner', counted(13, 0), counted(64, 0), false],
  ['empty squares that are shared', counted(31, 31), counted(32, 32), false],
  ['a win without a count', counted(24, 40), won(1), false],
  ['a miscount', counted(24, 40), counted(25, 39), true],
  ['another winner', counted(24, 40), won(0), true],
  ['a draw for a win', counted(32, 32), counted(33, 31), true],
  ['a forfeit of a game that was played', counted(40, 24), forfeited(0), true],
])('two accounts of a game, with %s', (_, one, other, differ) => {
  expect([disagree(one, other), disagree(other, one)]).toEqual([differ, differ]);
});

import { expect, test } from 'vitest';
import { BALANCED_COUNT, balancedOpening } from '../../../src/games/reversi/balanced.ts';
import { Engine } from '../../../src/games/reversi/kernel/engine.ts';
import { numberedOpening } from '../../../src/games/reversi/opening.ts';
import { reversi } from '../../../src/games/reversi/rules.ts';
import { playMoves, startMatch } from '../../../src/testing/play.ts';
import { leadAt, levelOpenings } from './choose.ts';
import { canonical } from './symmetry.ts';

const engine = await Engine.start();
const after = (transcript) => canonical(playMoves(startMatch(reversi), transcript.match(/../g)).state.discs);

function firstOpenings(seed, sieves) {
  const numbers = levelOpenings(engine, seed, sieves);
  return Array.from({ length: 20 }, () => numbers.next().value);
}

test('a board is the same however it is turned, and differs from another', () => {
  expect(new Set(['f5d6', 'e6f4', 'd3c5', 'c4e3'].map(after)).size).toBe(1);
  expect(new Set(['f5d6', 'f5f6', 'f5f4'].map(after)).size).toBe(3);
});

test('no two listed openings lead to the same position', () => {
  const boards = Array.from({ length: BALANCED_COUNT }, (_, index) =>
    canonical(balancedOpening(index).discs),
  );
  expect(new Set(boards).size).toBe(800);
});

test('a seed chooses the same openings again, all within the margin', () => {
  const sieves = [{ depth: 4, margin: 1 }];
  const numbers = firstOpenings('a', sieves);
  expect(firstOpenings('a', sieves)).toEqual(numbers);
  expect(firstOpenings('b', sieves)).not.toEqual(numbers);
  for (const number of numbers)
    expect(Math.abs(leadAt(engine, numberedOpening(number).discs, 4))).toBeLessThanOrEqual(1);
});

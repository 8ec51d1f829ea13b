import { checkConformance, playMoves, startMatch, tryMove } from 'gridhall/testing';
import { expect, test } from 'vitest';
import { noughtsAndCrosses } from './rules.ts';

const start = startMatch(noughtsAndCrosses);

test('the rules keep the promises of the kit', () => checkConformance(noughtsAndCrosses, { games: 50 }));

test('three in a row win', () => {
  expect(playMoves(start, ['a1', 'b1', 'b2', 'c1', 'c3']).outcome?.winner).toBe(0);
});

test('a cell is marked only once', () => {
  expect(tryMove(playMoves(start, ['b2']), 'b2')).toEqual({ ok: false, refusal: { code: 'cell-taken' } });
});

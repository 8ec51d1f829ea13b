import { checkConformance, playMoves, startMatch } from 'gridhall/testing';
import { expect, test } from 'vitest';
import { hex } from './rules.ts';

const played = (moves: string) => playMoves(startMatch(hex, { preset: 'small' }), moves.split(' '));

test('the rules keep the promises of the kit', () => checkConformance(hex));

test('Red joins the top to the bottom, also along the short diagonal', () => {
  expect(played('g1 a1 f2 a2 e3 a3 d4 a4 c5 a5 b6 a6 a7').outcome?.winner).toBe(0);
});

test('cells on the long diagonal do not touch', () => {
  expect(played('a1 g1 b2 g2 c3 g3 d4 g4 e5 g5 f6 g6 g7').outcome).toBeNull();
});

test('Blue joins the left to the right', () => {
  expect(played('a1 a4 b1 b4 c1 c4 d1 d4 e1 e4 f1 f4 g1 g4').outcome?.winner).toBe(1);
});

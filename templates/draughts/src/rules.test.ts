import { fastRandom, unwrap } from 'gridhall';
import { checkConformance, playMoves, startMatch, tryMove } from 'gridhall/testing';
import { expect, test } from 'vitest';
import { type Draughts, draughts } from './rules.ts';

const random = fastRandom('unused');

function leaves(position: Draughts['state'], depth: number): number {
  const moves = draughts.legalMoves(position, position.mover);
  if (depth === 1) return moves.length;
  const after = moves.map((move) => unwrap(draughts.play(position, move, position.mover, random)).state);
  return after.reduce((sum, next) => sum + leaves(next, depth - 1), 0);
}

test('the rules keep the promises of the kit', () => checkConformance(draughts), 60_000);

test('the games of up to seven moves are as many as are published', () => {
  const counts = [1, 2, 3, 4, 5, 6, 7].map((depth) => leaves(draughts.setUp({}, random), depth));
  expect(counts).toEqual([7, 49, 302, 1469, 7361, 36_768, 179_740]);
}, 60_000);

test('a capture must be made', () => {
  const match = playMoves(startMatch(draughts), ['c6-d5', 'f3-e4']);
  expect(tryMove(match, 'a6-b5')).toEqual({ ok: false, refusal: { code: 'must-capture' } });
  expect(draughts.scores(playMoves(match, ['d5xf3']).view(0))).toEqual([12, 11]);
});

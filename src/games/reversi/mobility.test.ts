import { expect, it } from 'vitest';
import { fastRandom, pick } from '../../core/random.ts';
import { BLACK, canPlay, hasMove, movesOf, squares, WHITE } from './board.ts';

it.each(['XO-', 'XOOOO-', 'XXXXO-', 'XO----', 'XXXXXXXXXXXXXXXO-'])(
  'finds the moves that the plain rule allows, on boards of %s',
  (mix) => {
    const random = fastRandom(mix);
    for (let board = 0; board < 300; board++) {
      const discs = squares.map(() => pick([...mix], random)).join('');
      for (const seat of [BLACK, WHITE]) {
        const moves = squares.filter((square) => canPlay(discs, square, seat));
        expect(hasMove(discs, seat)).toBe(moves.length > 0);
        expect(movesOf(discs, seat)).toEqual(moves);
      }
    }
  },
);

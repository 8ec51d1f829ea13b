import { expect, it } from 'vitest';
import { cellName } from '../../src/core/rules/grid.ts';
import { grid, movesOf } from '../../src/games/reversi/board.ts';
import { countEmpties } from '../../src/games/reversi/kernel/positions.ts';
import { keysAlong } from '../../src/games/reversi/openings/keys.ts';
import { growBook } from './book-tree.ts';

const legalIn = ({ discs, mover }) => movesOf(discs, mover).map((square) => cellName(grid, square));

it('searches no position twice, however it is turned or reached', () => {
  const keys = [];
  growBook(100, (position) => {
    keys.push(keysAlong(position, [])[0]);
    return Object.fromEntries(legalIn(position).map((move) => [move, 0]));
  });
  expect(new Set(keys).size).toBe(100);
});

it('drops a move that the search liked once the lines beyond it turn out badly', () => {
  const search = (position) => {
    const empties = countEmpties(position.discs);
    if (empties === 60) return { f5: 0 };
    if (empties === 59) return { f6: 0, d6: -1 };
    const isTrap = empties === 58 && position.discs[45] !== '-';
    const sign = empties % 2 === 0 ? 1 : -1;
    return { [legalIn(position)[0]]: isTrap ? 9 : sign };
  };
  expect(growBook(2, search).f5).toBeUndefined();
  expect(growBook(4, search).f5).toEqual({ d6: 0 });
});

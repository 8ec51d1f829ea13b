import { type Cell, cellName } from '../../../core/rules/grid.ts';
import { BLACK, grid, movesOf, openingDiscs } from '../board.ts';
import { countEmpties } from '../kernel/positions.ts';
import { keysAlong } from '../openings/keys.ts';
import type { Position } from '../rules.ts';
import written from './book.json' with { type: 'json' };

/** By the moves that lead to a position: its good moves, and how many discs each falls short of the best. */
export type Book = Readonly<Record<string, Readonly<Record<string, number>>>>;

export interface BookMove {
  readonly square: Cell;
  readonly score: number;
}

const START: Position = { discs: openingDiscs, mover: BLACK };

function keyAfter(position: Position, moves: readonly string[]): number | undefined {
  return keysAlong(position, moves).at(-1);
}

/** The book's moves, best first, however the board is turned and the position was reached. The best scores 0. */
export function bookMoves(position: Position, book: Book = written): BookMove[] {
  const key = keyAfter(position, []);
  const played = countEmpties(START.discs) - countEmpties(position.discs);
  for (const [transcript, shortfalls] of Object.entries(book)) {
    const line = transcript.match(/../g) ?? [];
    if (line.length !== played || keyAfter(START, line) !== key) continue;
    const known = new Map(
      Object.entries(shortfalls).map(([move, discs]) => [keyAfter(START, [...line, move]), discs]),
    );
    return movesOf(position.discs, position.mover ?? BLACK)
      .flatMap((square) => {
        const discs = known.get(keyAfter(position, [cellName(grid, square)]));
        return discs === undefined ? [] : [{ square, score: 0 - discs }];
      })
      .sort((a, b) => b.score - a.score);
  }
  return [];
}

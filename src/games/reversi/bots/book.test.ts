import { describe, expect, it } from 'vitest';
import { cellName, parseCell } from '../../../core/rules/grid.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { BLACK, grid, openingDiscs } from '../board.ts';
import { positionAfter } from '../kernel/positions.ts';
import shipped from './book.json' with { type: 'json' };
import { bookMoves } from './book.ts';
import { botWith, settings } from './ladder.ts';

const viewAfter = (transcript) =>
  (transcript.match(/../g) ?? []).reduce(
    (position, move) => positionAfter(position, parseCell(grid, move).value),
    { discs: openingDiscs, mover: BLACK },
  );
const named = (transcript, book) =>
  bookMoves(viewAfter(transcript), book).map(({ square, score }) => [cellName(grid, square), score]);

describe('the opening book', () => {
  const book = { '': { f5: 0 }, f5: { f6: 1, d6: 0 }, f5d6c3d3c4: { f4: 0 } };

  it('turns its moves with the board', () => {
    expect(named('', book).map(([move]) => move)).toEqual(['d3', 'c4', 'f5', 'e6']);
    expect(named('f5', book)).toEqual([
      ['d6', 0],
      ['f6', -1],
    ]);
    expect(named('d3', book)).toEqual([
      ['c5', 0],
      ['c3', -1],
    ]);
  });

  it('knows a position by another order of moves, and no other position', () => {
    expect(named('f5d6c4d3c3', book)).toEqual([['f4', 0]]);
    expect(named('f5d6c3d3c5', book)).toEqual([]);
  });

  it('holds only legal moves, and a best one in every position', () => {
    expect(Object.keys(shipped).length).toBeGreaterThan(300);
    for (const [transcript, shortfalls] of Object.entries(shipped)) {
      for (const move of Object.keys(shortfalls)) viewAfter(transcript + move);
      expect(Math.min(...Object.values(shortfalls)), transcript).toBe(0);
    }
  });

  it('gives `expert` many openings, all from the book even with no time to think', async () => {
    const expert = await botWith(settings.expert);
    const lines = new Set();
    for (let seed = 0; seed < 20; seed++) {
      const random = fastRandom(seed);
      let line = 'f5';
      while (line.length < 12) {
        const move = cellName(grid, await expert.chooseMove({ view: viewAfter(line) }, { random, ms: 0.01 }));
        expect(
          named(line).map(([name]) => name),
          line,
        ).toContain(move);
        line += move;
      }
      lines.add(line);
    }
    expect(lines.size).toBeGreaterThan(5);
  });
});

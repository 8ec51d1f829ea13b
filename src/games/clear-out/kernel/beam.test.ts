import { expect, test } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { afterRemoving, countTiles, groupsOf } from '../board.ts';
import { dealAtRandom } from '../deal.ts';
import { boardOf } from '../diagram.ts';
import { pointsFor } from '../rules.ts';
import { follow } from '../solver/line.ts';
import { loadBeam } from './beam.ts';
import { plain, varied } from './styles.ts';

const beam = await loadBeam();
const random = fastRandom('beam');

function anyBoard(columns, rows, colours) {
  const frame = { columns, rows, slide: random.below(2) ? 'left' : 'right' };
  return { ...frame, tiles: dealAtRandom({ ...frame, colours }, random) };
}

/** Every line, by the plain rules. */
function tryAll(board, known = new Map()) {
  if (countTiles(board) === 0) return { score: 1000, clearable: true };
  if (!known.has(board.tiles)) {
    const results = groupsOf(board).map((group) => {
      const { score, clearable } = tryAll(afterRemoving(board, group), known);
      return { score: score + pointsFor(group.length), clearable };
    });
    const score = Math.max(0, ...results.map((result) => result.score));
    known.set(board.tiles, { score, clearable: results.some((result) => result.clearable) });
  }
  return known.get(board.tiles);
}

test('a beam that holds every position agrees with trying all lines', () => {
  const verdicts = new Set();
  for (const [columns, rows] of [
    [4, 4],
    [5, 4],
    [16, 1],
    [1, 16],
    [10, 2],
    [2, 10],
  ]) {
    for (let round = 0; round < 12; round++) {
      const board = anyBoard(columns, rows, 2 + (round % 4));
      const truth = tryAll(board);
      const points = beam(board, { goal: 'points', width: 2000, style: round % 3 ? varied : plain });
      const clear = beam(board, { goal: 'clear', width: 2000 });
      expect([points.exhaustive, points.line.score], board.tiles).toEqual([true, truth.score]);
      expect([clear.exhaustive, clear.line !== undefined], board.tiles).toEqual([true, truth.clearable]);
      verdicts.add(truth.clearable);
    }
  }
  expect(verdicts.size).toBe(2);
});

test('a narrow beam plays whole games by the rules, on boards of every size, and claims no proof', () => {
  for (let round = 0; round < 40; round++) {
    const board = anyBoard(16 - random.below(9), 16 - random.below(9), 2 + random.below(5));
    const style = round % 2 ? varied : plain;
    const { line, exhaustive } = beam(board, {
      goal: 'points',
      width: 1 + random.below(6),
      seed: round,
      style,
    });
    const end = follow(board, line.moves);
    expect([end.score, groupsOf(end.board), exhaustive], board.tiles).toEqual([line.score, [], false]);
  }
});

test('variety scores more than the same beam without it', () => {
  const boards = Array.from({ length: 20 }, () => anyBoard(15, 15, 5));
  const total = (style) =>
    boards.reduce((sum, board) => sum + beam(board, { goal: 'points', width: 200, style }).line.score, 0);
  expect(total(varied)).toBeGreaterThan(1.05 * total({ ...varied, variety: 0 }));
});

test('the largest score there is does not overflow', () => {
  const { line } = beam(boardOf(`${'0'.repeat(16)} `.repeat(16)), { goal: 'points', width: 1 });
  expect(line.score).toBe(254 ** 2 + 1000);
});

test('a sweep that is late hurries, and still ends its game', () => {
  const board = anyBoard(15, 15, 5);
  const { line, work } = beam(board, { goal: 'points', width: 5000, isLate: () => true });
  expect(work).toBeLessThan(50_000);
  expect(groupsOf(follow(board, line.moves).board)).toEqual([]);
});

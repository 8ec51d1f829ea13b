import { expect, test } from 'vitest';
import { Explorer } from '../../../core/coach/explorer.ts';
import { openingOf } from '../../../core/coach/openings.ts';
import { cellName, parseCell } from '../../../core/rules/grid.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { playMoves, playRandomly, startMatch } from '../../../testing/play.ts';
import { reversiEntry } from '../../reversi.ts';
import { grid, openingDiscs } from '../board.ts';
import { reversi } from '../rules.ts';
import { symmetries } from '../symmetry.ts';
import { NAMED_OPENINGS } from './names.ts';
import { openings } from './openings.ts';

const after = (moves) => playMoves(startMatch(reversi), moves ? moves.split(' ') : []);
const turned = (discs, turn) => turn.map((square) => discs[square]).join('');
const keepingTheStart = symmetries.filter((turn) => turned(openingDiscs, turn) === openingDiscs);

test('each opening is legal, and has its own name from all four first moves', () => {
  expect(keepingTheStart).toHaveLength(4);
  for (const [name, moves] of Object.entries(NAMED_OPENINGS)) {
    for (const turn of keepingTheStart) {
      const line = moves.split(' ').map((move) => cellName(grid, turn[parseCell(grid, move).value]));
      expect(openings.nameOf(after(line.join(' ')).state)).toBe(name);
    }
  }
});

test('each opening has a message, by which a language can name it', async () => {
  const text = await reversiEntry.text.en();
  expect(Object.values(text.openings)).toEqual(Object.keys(NAMED_OPENINGS));
  expect(['Tiger', 'Cow Bat', 'Comp’Oth'].map((await reversiEntry.text.ja()).openingName)).toEqual([
    '虎',
    'こうもり',
    'コンポス',
  ]);
});

test('a name is found through a transposition, lasts once the book is left, and needs the right side to move', () => {
  expect(openingOf(openings, after('f5 f6 e6 d6 c5'))).toBe('Cow');
  expect(openingOf(openings, after('f5 d6 c4 d3 c3'))).toBe('Tiger');
  const match = after('f5 d6 c3 d3 c4 f4');
  expect([1, 2, 4, 6].map((depth) => openingOf(openings, match, depth))).toEqual([
    undefined,
    'Perpendicular',
    'Perpendicular',
    'Tiger',
  ]);
  expect(openings.nameOf({ ...after('f5 d6').state, mover: 1 })).toBeUndefined();
});

test('over random games, keys are equal exactly for positions that are alike by symmetry', () => {
  const random = fastRandom('keys');
  const pairs = Array.from({ length: 60 }, () => playRandomly(startMatch(reversi), random, 60)).flatMap(
    (match) => {
      const keys = openings.keysAlong(
        match.stateAt(0),
        match.steps().map(({ text }) => text),
      );
      expect(keys).toHaveLength(match.depth + 1);
      return keys.map((key, depth) => {
        const { discs, mover } = match.stateAt(depth);
        expect(openings.keysAlong({ discs: turned(discs, symmetries[depth % 8]), mover }, [])).toEqual([key]);
        return [key, `${symmetries.map((turn) => turned(discs, turn)).sort()[0]} ${mover}`];
      });
    },
  );
  expect(new Set(pairs.map(([key]) => key)).size).toBe(new Set(pairs.map(([, plain]) => plain)).size);
});

test('the explorer counts moves and results up to symmetry, and answers on the board as it lies', () => {
  const explorer = new Explorer(reversi, openings);
  const { options, seed } = after('');
  const games = [
    ['f5 d6 c3 d3 c4 f4', 0],
    ['c4 e3 f6 e6 f5 c5', 1],
    ['f5 d6 c4 d3 c3 b3', null],
    ['f5 f6', undefined],
    ['f5 a1 c3', 0],
  ];
  for (const [index, [moves, winner]] of games.entries())
    explorer.add(index, { options, seed, moves: moves.split(' '), winner });

  expect(explorer.explore(after('')).moves).toEqual([
    { seat: 0, move: 'd3', games: 5, wins: [2, 1], draws: 1 },
  ]);
  const tiger = explorer.explore(after('c4 e3 f6 e6 f5'));
  expect(tiger.moves).toEqual([
    { seat: 1, move: 'c5', games: 2, wins: [1, 1], draws: 0 },
    { seat: 1, move: 'g6', games: 1, wins: [0, 0], draws: 1 },
  ]);
  expect(tiger.games).toEqual([0, 1, 2].map((source) => ({ source, depth: 5 })));
  expect(explorer.explore(after('f5 f6'))).toMatchObject({ moves: [], total: { games: 1 } });
  expect(explorer.explore(after('f5 f4')).games).toEqual([]);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { purse } from '../../testing/fixtures/purse.ts';
import { treeGame, trueValue } from '../../testing/fixtures/tree-game.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { noSecrets } from '../rules/game.ts';
import { cellName, squareGrid } from '../rules/grid.ts';
import { fastRandom } from '../rules/random.ts';
import { ok } from '../rules/result.ts';
import { deepen } from './outlook.ts';
import { decisionAt, isSound } from './review.ts';
import { searchCoach } from './search-coach.ts';

/** So long that only the work which it stands for ends a search. */
const thinking = () => ({ random: fastRandom(1), ms: 10_000 });
const decision = (game, move) => decisionAt(playMoves(startMatch(game), [move]), 0);
const judge = (game, knowhow, move) => searchCoach(game, knowhow).judge(decision(game, move), thinking());

describe.each([
  ['the rules alone', {}],
  ['`evaluate`', { evaluate: ({ path }, seat) => fastRandom(`${path}/${seat}`).below(100) }],
])('with %s', (_, knowhow) => {
  it('a small game is graded as minimax would, with lines that can be played', async () => {
    const codes = new Set();
    const graded = fc.asyncProperty(fc.nat(), fc.nat(2), async (seed, move) => {
      const game = treeGame(seed);
      const values = [0, 1, 2].map((each) => trueValue(game, game.setUp(), each));
      const loss = Math.max(...values) - values[move];
      const judged = await judge(game, knowhow, `${move}`);
      expect(judged).toMatchObject({ loss, exact: true, evaluation: expect.any(Number) });
      expect([values[judged.best], isSound(judged.grade)]).toEqual([Math.max(...values), loss === 0]);
      if (judged.reason?.code === 'allows-win') expect(values[move]).toBe(0);
      if (judged.reason?.code === 'forces-win') expect(values[judged.reason.move]).toBe(100);
      codes.add(judged.reason?.code);
      playMoves(startMatch(game), judged.line);
      playMoves(startMatch(game), [`${move}`, ...(judged.answer ?? [])]);
    });
    await fc.assert(graded, { seed: 18, numRuns: 100 });
    expect(codes).toEqual(new Set([undefined, 'allows-win', 'forces-win']));
  });
});

const grid = squareGrid(3);
const ROUTES = [
  [0, 1],
  [0, 2, 8],
  [3, 4],
];
const formatMove = (route) => route.map((cell) => cellName(grid, cell)).join('-');

/** One move gains a coin for each hop, and then nothing changes for longer than any search looks. */
const hopping = {
  ...treeGame(0),
  id: 'hopping',
  setUp: () => ({ coins: 0, moves: 0 }),
  toMove: ({ moves }) => [moves % 2],
  legalMoves: ({ moves }) => (moves === 0 ? ROUTES : [[5, 6]]),
  play: ({ coins, moves }, route) =>
    ok({ state: { coins: moves === 0 ? 2 * route.length - 5 : coins, moves: moves + 1 }, events: [] }),
  outcome: ({ moves }) => (moves === 200 ? { winner: null } : null),
  formatMove,
  parseMove: (text) => ok([...ROUTES, [5, 6]].find((route) => formatMove(route) === text)),
};
const evaluate = ({ coins }, seat) => (seat === 0 ? coins : 0);
const hint = (game, knowhow) => searchCoach(game, knowhow).hint(decision(game, 'a1-b1').turn, thinking());

it('a hint marks each hop of its move, in an area that does not give it away', async () => {
  expect(await hint(hopping, { evaluate })).toEqual({
    move: 'a1-c1-c3',
    cells: [0, 2, 8],
    area: [0, 1, 2, 3, 4, 8],
  });
});

it('numbers that are no cells are not marked, unless `moveCells` says where', async () => {
  const game = treeGame(1);
  expect((await judge(game, {}, '1')).marks.played).toEqual([]);
  expect((await judge(game, { moveCells: (move) => [10 + move] }, '1')).marks.played).toEqual([11]);
});

describe("an author's reason", () => {
  const always = () => true;
  const isLong = ({ move }) => (move.length > 2 ? move.slice(1) : []);
  const endsBehind = ({ end }) => end.coins < 0;

  it('comes with a hint, if it is true of the move', async () => {
    const { reason } = await hint(hopping, { evaluate, merits: { endsBehind, isLong } });
    expect(reason).toEqual({ code: 'isLong', move: 'A1-C1-C3' });
  });

  it('explains an error only if it tells the two moves apart', async () => {
    const judged = (reasons) => judge(hopping, { evaluate, ...reasons }, 'a1-b1');
    const unexplained = await judged({ faults: { always }, merits: { always } });
    expect([unexplained.grade, unexplained.reason]).toEqual(['blunder', undefined]);
    expect(await judged({ faults: { always, endsBehind }, merits: { isLong } })).toMatchObject({
      reason: { code: 'endsBehind', move: 'A1-B1' },
    });
    expect(await judged({ merits: { always, isLong } })).toMatchObject({
      reason: { code: 'isLong', move: 'A1-C1-C3' },
      marks: { idea: [2, 8], best: [0, 2, 8], played: [0, 1] },
    });
  });
});

const broken = () => {
  throw new Error('Oops');
};
it.each([
  [{ evaluate: broken }, '`evaluate` of hopping threw: Oops'],
  [{ evaluate, moveCells: broken }, '`moveCells` of hopping threw: Oops'],
  [{ evaluate, merits: { broken } }, "`merits['broken']` of hopping threw: Oops"],
  [{ evaluate, faults: { broken } }, "`faults['broken']` of hopping threw: Oops"],
])('a part that throws is named, case %#', async (knowhow, message) => {
  await expect(judge(hopping, knowhow, 'a1-b1')).rejects.toThrow(message);
});

it('the analysis board gets every move in order, where moves share cells', async () => {
  const coach = searchCoach(hopping, { evaluate });
  const adviser = { judge: (asked) => coach.judge(asked, thinking()) };
  const outlooks = [];
  for await (const outlook of deepen(startMatch(hopping), 0, adviser)) outlooks.push(outlook);
  expect(outlooks.at(-1).losses.map(({ move, loss }) => [move, loss > 0])).toEqual([
    ['a1-c1-c3', false],
    ['a1-b1', true],
    ['a2-b2', true],
  ]);
});

it('with secrets and chance, nothing is proven and no answer is foretold', async () => {
  const judged = await searchCoach(purse, {}).judge(decision(purse, 'add'), {
    random: fastRandom(1),
    ms: 20,
  });
  expect([judged.exact, judged.answer, judged.line.length]).toEqual([false, undefined, 1]);
});

it('a puzzle is judged by its score, in either sense', async () => {
  const puzzle = (lowerScoreIsBetter) => ({
    ...treeGame(0),
    ...noSecrets,
    lowerScoreIsBetter,
    seats: () => 1,
    setUp: () => ({ width: 3, mover: 0, score: 0 }),
    play: (_, move) => ok({ state: { width: 0, winner: 0, score: 10 + 5 * move }, events: [] }),
    scores: ({ score }) => [score],
  });
  for (const [isLower, best] of [
    [false, '2'],
    [true, '0'],
  ]) {
    const judged = await judge(puzzle(isLower), {}, '1');
    expect([judged.best, Math.round(judged.loss), Math.round(judged.evaluation)]).toEqual([best, 5, 15]);
  }
});

import { expect, it } from 'vitest';
import { treeGame } from '../../testing/fixtures/tree-game.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { deepen } from '../coach/outlook.ts';
import { decisionAt } from '../coach/review.ts';
import { searchCoach } from '../coach/search-coach.ts';
import { fastRandom, pick } from '../rules/random.ts';
import { ok } from '../rules/result.ts';
import { isMinefield } from './risk-search.ts';
import { searchLadder } from './search-ladder.ts';

/** Pairs of cells hold one mine each: three times in four, the first. The cell `safe` holds none. */
function minefield(pairs, others = ['safe']) {
  const layMines = (random) =>
    Array.from({ length: pairs }, (_, pair) => pick(['a', 'a', 'a', 'b'], random) + pair);
  const cells = [...others, ...Array.from({ length: pairs }, (_, pair) => [`a${pair}`, `b${pair}`]).flat()];
  const covered = (dug) => cells.filter((cell) => !dug.includes(cell));
  const agreeing = (mine, dug) => (dug.includes(mine) ? (mine[0] === 'a' ? 'b' : 'a') + mine.slice(1) : mine);
  return {
    ...treeGame(0),
    seats: () => 1,
    setUp: (_, random) => ({ mines: layMines(random), dug: [] }),
    view: ({ dug }) => ({ dug }),
    sample: ({ dug }, _, random) => ({ mines: layMines(random).map((mine) => agreeing(mine, dug)), dug }),
    toMove: () => [0],
    legalMoves: ({ dug }) => covered(dug).flatMap((cell) => [`flag ${cell}`, cell]),
    play: (state, move) =>
      move.startsWith('flag')
        ? ok({ state, events: [] })
        : ok({ state: { ...state, dug: [...state.dug, move] }, events: [], revealed: true }),
    outcome({ mines, dug }) {
      if (dug.some((cell) => mines.includes(cell))) return { winner: null };
      return covered(dug).length === pairs ? { winner: 0 } : null;
    },
    scores: () => [null],
    parseMove: ok,
  };
}

const game = minefield(12);
const thinking = (seed = 1) => ({ random: fastRandom(seed), ms: 10_000 });
const decision = (rules, move) => decisionAt(playMoves(startMatch(rules), [move]), 0);
const judge = (move) => searchCoach(game, {}).judge(decision(game, move), thinking());

it('a hint is the safe move, and never a flag', async () => {
  const hint = await searchCoach(game, {}).hint(decision(game, 'safe').turn, thinking());
  expect([hint.move, hint.reason]).toEqual(['safe', undefined]);
});

it('where nothing is safe, a hint is the least risk, and says so', async () => {
  const risky = minefield(12, []);
  const hint = await searchCoach(risky, {}).hint(decision(risky, 'a0').turn, thinking());
  expect([hint.move[0], hint.reason.code]).toEqual(['b', 'least-risk']);
});

it('a needless risk is graded by its size, whatever came of it, and a flag is not graded', async () => {
  for (const [move, risk] of [
    ['a0', 75],
    ['b0', 25],
  ]) {
    const judged = await judge(move);
    expect(judged).toMatchObject({ best: 'safe', grade: 'blunder', reason: { code: 'needless-risk' } });
    expect(Math.abs(judged.loss - risk)).toBeLessThan(2);
  }
  expect(await judge('safe')).toMatchObject({ grade: 'best', evaluation: 100 });
  expect(await judge('flag a0')).toBeUndefined();
});

it('the analysis board has an answer, though the first move listed is a flag', async () => {
  const coach = searchCoach(game, {});
  const adviser = {
    hint: (turn) => coach.hint(turn, thinking()),
    judge: (asked) => coach.judge(asked, thinking()),
  };
  const { value } = await deepen(startMatch(game), 0, adviser).next();
  expect(value.line).toEqual(['safe']);
});

it('even the weakest level digs, and so ends its game', async () => {
  const { settings, botWith } = searchLadder(game);
  for (let seed = 0; seed < 20; seed++) {
    const move = await botWith(settings.beginner).chooseMove(decision(game, 'safe').turn, thinking(seed));
    expect(move).not.toMatch(/^flag/);
  }
});

it.each([
  ['a score', { scores: ({ dug }) => [dug.length] }],
  ['no secret', { view: (state) => state, sample: (view) => view }],
  ['no `revealed`', { play: (...given) => ok({ ...game.play(...given).value, revealed: false }) }],
  ['danger only on its last turn', { outcome: ({ dug }) => (dug.length === 8 ? { winner: null } : null) }],
])('a puzzle with %s is left to the tree search', (_, change) => {
  const counts = (rules) => isMinefield(rules, decision(rules, 'safe').turn);
  expect([counts(game), counts({ ...game, ...change })]).toEqual([true, false]);
});

it('a puzzle with a score is ruled out without a deal, which may be slow', () => {
  const scored = { ...game, scores: () => [0], setUp: () => expect.unreachable() };
  expect(isMinefield(scored, decision(game, 'safe').turn)).toBe(false);
});

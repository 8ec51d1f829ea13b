import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { purse } from '../../testing/fixtures/purse.ts';
import { treeGame, trueValue } from '../../testing/fixtures/tree-game.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { turnOf } from '../match/player.ts';
import { sightOf } from '../match/sight.ts';
import { noSecrets } from '../rules/game.ts';
import { fastRandom } from '../rules/random.ts';
import { ok, refuse } from '../rules/result.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { TreeSearch } from './mcts-search.ts';
import { searchLadder } from './search-ladder.ts';
import { searcher } from './searcher.ts';

const turnIn = (match) => turnOf(sightOf(match, match.toMove[0]), match.toMove[0], match.options);
const forEachTree = (check) =>
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 400 }), check), { seed: 18, numRuns: 150 });
const noise = ({ path }, seat) => fastRandom(`${path}/${seat}`).below(100);

function thought(game, settings, budget, match = startMatch(game)) {
  const random = fastRandom(1);
  const search = searcher(game, settings)(turnIn(match), random);
  search.think(budget, random);
  return search;
}

/** The seats take turns to claim cells until none is left. Whoever holds the prize wins. */
const claiming = (cells, prize) => ({
  ...treeGame(0),
  ...noSecrets,
  setUp: () => ({ owners: Array(cells).fill(null), mover: 0 }),
  legalMoves: ({ owners }) => [...owners.keys()].filter((cell) => owners[cell] === null),
  play: ({ owners }, cell, seat) =>
    ok({ state: { owners: owners.with(cell, seat), mover: 1 - seat }, events: [] }),
  outcome: ({ owners }) => (owners.includes(null) ? null : { winner: owners[prize] }),
});

describe.each([
  ['the tree search', {}],
  ['alpha-beta', { evaluate: noise }],
  ['alpha-beta for a coach', { evaluate: noise, valuesAll: true }],
  ['alpha-beta that misjudges', { evaluate: noise, blur: 1 }],
])('%s', (_, settings) => {
  it('solves a small game as plain minimax does, and then stops', () => {
    forEachTree((seed) => {
      const game = treeGame(seed);
      const values = [0, 1, 2].map((move) => trueValue(game, game.setUp(), move));
      const [{ move, value, proven }] = thought(game, settings, {}).rated();
      expect([values[move], value, proven]).toEqual([Math.max(...values), values[move], true]);
    });
  });

  it('calls nothing proven that is not so, wherever it is stopped', () => {
    let proofs = 0;
    forEachTree((seed, work) => {
      const game = treeGame(seed);
      const rated = thought(game, settings, { work }).rated();
      expect(rated).not.toEqual([]);
      for (const { move, value, line } of rated.filter(({ proven }) => proven)) {
        expect(value).toBe(trueValue(game, game.setUp(), move));
        playMoves(startMatch(game), line.map(String));
        proofs++;
      }
    });
    expect(proofs).toBeGreaterThan(100);
  });
});

describe('the tree search', () => {
  it('finds the one move that counts among 100, in fewer playouts than there are moves', () => {
    const prizes = [3, 28, 51, 77, 96];
    const chosen = prizes.map(
      (prize) => thought(claiming(100, prize), {}, { iterations: 60 }).rated()[0].move,
    );
    expect(chosen).toEqual(prizes);
  });

  it('keeps what it knows of the position that the game reaches', () => {
    const game = claiming(9, 4);
    const search = thought(game, {}, { iterations: 2000 });
    const later = playMoves(startMatch(game), search.rated()[0].line.slice(0, 2).map(String));
    expect(search.follow(turnIn(later))).toBe(true);
    const known = search.rated().map(({ move }) => move);
    expect(known).not.toEqual([]);
    expect(game.legalMoves(later.view(0))).toEqual(expect.arrayContaining(known));
  });

  it('keeps nothing for another game, an earlier turn, or a game with secrets', () => {
    const played = (game, moves) => playMoves(startMatch(game), moves.split(' '));
    const follows = (game, from, to) =>
      thought(game, {}, { iterations: 50 }, played(game, from)).follow(turnIn(played(game, to)));
    expect(follows(claiming(9, 4), '0 1', '0 1 2 3')).toBe(true);
    expect(follows(claiming(9, 4), '0 1', '5 6 2 3')).toBe(false);
    expect(follows(claiming(9, 4), '0 1 2 3', '0 1')).toBe(false);
    expect(follows(purse, 'add add', 'add add add add')).toBe(false);
  });
});

describe('`evaluate`', () => {
  const holdsPrize = ({ owners }, seat) => Number(owners[7] === seat);

  it('gives alpha-beta only to a game without chance or secrets', () => {
    const coins = (view, seat) => view.coins[seat];
    const withDice = { ...purse, ...noSecrets, isSecret: undefined };
    expect(thought(claiming(30, 7), { evaluate: holdsPrize }, { work: 1 })).toBeInstanceOf(AlphaBeta);
    for (const game of [purse, withDice]) {
      const search = thought(game, { evaluate: coins }, { iterations: 300 });
      expect(search).toBeInstanceOf(TreeSearch);
      expect(['roll', 'again']).toContain(search.rated()[0].move);
    }
  });

  it.each([0.001, 1, 1e6])('gives the same chances in units of %d', (unit) => {
    const best = (evaluate) => thought(claiming(30, 7), { evaluate }, { work: 2000 }).rated()[0];
    const { move, value } = best((view, seat) => unit * holdsPrize(view, seat));
    expect([move, value > 75]).toEqual([7, true]);
    expect(value).toBeCloseTo(best(holdsPrize).value, 6);
  });

  it.each([
    [() => JSON.parse('{'), /^`evaluate` of tree threw: .*JSON/],
    [() => Number.NaN, '`evaluate` of tree returned NaN, which is not a finite number.'],
    [() => undefined, 'returned undefined'],
    [() => '3', 'returned "3"'],
  ])('is named when it fails, case %#', (evaluate, message) => {
    expect(() => thought(treeGame(1), { evaluate }, { work: 100 })).toThrow(message);
  });
});

it('a level below the top plays by its seed, whatever time it is given and whatever it played before', () => {
  const game = claiming(40, 7);
  const { settings, botWith } = searchLadder(game);
  const [first, second] = ['7 0', '7 0 1 2'].map((moves) =>
    turnIn(playMoves(startMatch(game), moves.split(' '))),
  );
  for (const level of ['beginner', 'casual', 'club']) {
    const used = botWith(settings[level]);
    used.chooseMove(first, { random: fastRandom(1) });
    expect(used.chooseMove(second, { random: fastRandom(2), ms: 0 })).toBe(
      botWith(settings[level]).chooseMove(second, { random: fastRandom(2), ms: 5000 }),
    );
  }
});

it.each([
  ['the rules alone', undefined],
  ['`evaluate`', () => 0],
])('a listed move that is refused is named, with %s', (_, evaluate) => {
  const tree = treeGame(1);
  const play = (state, move, ...rest) =>
    move === 1 ? refuse({ code: 'taken' }) : tree.play(state, move, ...rest);
  const game = { ...tree, id: 'slipshod', play };
  expect(() => thought(game, { evaluate }, { work: 100 })).toThrow(
    '`play` of slipshod refused the listed move “1” with {"code":"taken"}.',
  );
});

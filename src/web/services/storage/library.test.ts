import 'fake-indexeddb/auto';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { reversi } from '../../../games/reversi/rules.ts';
import { trails } from '../../../games/trails/rules.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { parseRoute } from '../links.ts';
import { startAutosave } from './autosave.ts';
import { personalBest } from './bests.ts';
import { keepMatch, newSavedGame, withMatch } from './from-match.ts';
import { deleteGame, fetchGame, listGames, storeGame, unsaved } from './library.ts';
import { saveNew } from './new-game.ts';

const PEOPLE = [{ kind: 'person' }, { kind: 'person' }];
const after = (...moves) => playMoves(startMatch(reversi), moves);
const movesOf = (saved) => saved.record.log.map(({ move }) => move);

beforeEach(async () => {
  const { games, damaged } = await listGames();
  for (const { id } of [...games, ...damaged]) await deleteGame(id);
});

test('games are listed latest first, and a damaged one is kept apart', async () => {
  await storeGame({ ...newSavedGame(after('f5'), PEOPLE), id: 'a', updated: 1 });
  await storeGame({ ...newSavedGame(after('d3'), PEOPLE), id: 'b', updated: 2 });
  await storeGame({ id: 'c', version: 9 });
  const { games, damaged } = await listGames();
  expect([games.map(({ id }) => id), damaged]).toEqual([['b', 'a'], [{ id: 'c', version: 9 }]]);
});

test('a game that the browser will not store is held in memory until it will', async () => {
  const saved = newSavedGame(after('f5'), PEOPLE);
  const full = vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  onTestFinished(() => full.mockRestore());
  await storeGame(saved);
  expect([unsaved.value.has(saved.id), await fetchGame(saved.id)]).toEqual([true, saved]);
  await storeGame(saved);
  expect([unsaved.value.size, await fetchGame(saved.id)]).toEqual([0, saved]);
});

test('autosave never overwrites the moves of another tab, and adopts them', async () => {
  const saved = newSavedGame(after('f5'), PEOPLE);
  await storeGame(withMatch(saved, after('f5', 'd6'), {}));
  const own = after('f5', 'f6');
  const adopt = vi.fn();
  const autosave = startAutosave(
    () => saved,
    () => own,
    adopt,
  );
  await autosave.save(own);
  autosave.close();
  expect(movesOf(await fetchGame(saved.id))).toEqual(['f5', 'd6']);
  expect(adopt.mock.calls.map(([match, shared]) => [match.log().at(-1).move, shared])).toEqual([['d6', 1]]);
});

test('a match from elsewhere is kept once, however often it is opened', async () => {
  const ids = [
    await keepMatch(after('f5'), {}),
    await keepMatch(after('f5'), {}),
    await keepMatch(after('d3'), {}),
  ];
  expect([ids[0] === ids[1], (await listGames()).games.length]).toEqual([true, 2]);
});

test('a new game clears away those that were dealt long ago and never begun', async () => {
  await storeGame({ ...newSavedGame(after(), PEOPLE), id: 'untouched', updated: 0 });
  await storeGame({ ...newSavedGame(after('f5'), PEOPLE), id: 'begun', updated: 0 });
  const link = await saveNew(after(), PEOPLE);
  await vi.waitFor(async () =>
    expect((await listGames()).games.map(({ id }) => id)).toEqual([parseRoute(link).path[0], 'begun']),
  );
});

test('a best is the least time over par that was run to the end without help', () => {
  const { options, seed, state } = startMatch(trails);
  const run = (score, par, outcome, assisted = false) => ({
    record: { game: 'trails', options, seed },
    seating: [{ kind: 'person' }],
    summary: { outcome, assisted, scores: [score], par, played: [1] },
  });
  const finished = { winner: 0, by: 'rules' };
  const games = [
    run(300, 290, finished),
    run(200, 150, finished),
    run(100, 100, finished, true),
    run(5, 100, { winner: null, by: 'resign' }),
  ];
  expect(personalBest(trails, options, games)).toEqual({ score: 10 });
  expect(personalBest(trails, options, [run(state.par + 4, undefined, finished)])).toEqual({ score: 4 });
});

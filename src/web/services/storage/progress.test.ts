import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { jewelsEntry } from '../../../games/jewels.ts';
import { emptyLocalStorage } from '../../../testing/fixtures/local-storage.ts';
import { keepDraft } from '../../../ui/drafts.ts';
import { links } from '../links.ts';
import { withGame } from './add-game.ts';
import { personalBest } from './bests.ts';
import { GAMES_BETWEEN } from './checkpoints.ts';
import { CHECKPOINTS, database, GAMES } from './database.ts';
import { amendGame } from './facts.ts';
import { findGames } from './find-games.ts';
import { deleteGame, storeGame, storeGames } from './library.ts';
import { nameProfile } from './profile-changes.ts';
import { chooseProfile, FIRST_PROFILE } from './profiles.ts';
import { progressOf } from './progress.ts';

vi.mock('./add-game.ts', { spy: true });
vi.mock('./find-games.ts', { spy: true });

const { duel, ...presets } = jewelsEntry.game.presets;
const [solo] = Object.values(presets);
const PERSON = { kind: 'person' };

function saved(id, updated, { score = 0, seed = `${id}`, begun = updated, over = true, ...more } = {}) {
  return {
    version: 1,
    id: `${id}`,
    record: { game: 'jewels', options: solo, seed, date: new Date(begun).toISOString(), log: [] },
    seating: [PERSON],
    updated,
    summary: {
      outcome: over ? { winner: null, by: 'rules' } : null,
      scores: [score],
      toMove: over ? [] : [0],
      played: [1],
      moves: 1,
      assisted: false,
    },
    ...more,
  };
}

function duelled(id, updated, winner, more = {}) {
  const game = saved(id, updated, { seating: [{ kind: 'computer', level: 'casual' }, PERSON], ...more });
  const summary = { ...game.summary, outcome: { winner, by: 'rules' }, played: [1, 1] };
  return { ...game, record: { ...game.record, options: duel }, summary };
}

const many = (count) => Array.from({ length: count }, (_, index) => duelled(index, 1000 + index, index % 2));
const put = (games) => storeGames(games, () => true);
const progress = (open) => progressOf(jewelsEntry, open);

async function afresh() {
  const opened = await database();
  const [keys, kept] = [await opened.getAllKeys(CHECKPOINTS), await opened.getAll(CHECKPOINTS)];
  await opened.clear(CHECKPOINTS);
  const whole = await progress();
  await opened.clear(CHECKPOINTS);
  for (const [index, key] of keys.entries()) await opened.put(CHECKPOINTS, kept[index], key);
  return whole;
}

// As the first release left it.
const released = await openDB('gridhall', 1, {
  upgrade: (created) => void created.createObjectStore(GAMES, { keyPath: 'id' }),
});
await released.put(GAMES, saved('old', 5, { score: 7 }));
released.close();
const upgraded = { games: await findGames({ by: 'time' }), progress: await progress() };

beforeEach(async () => {
  emptyLocalStorage();
  chooseProfile(FIRST_PROFILE);
  for (const store of [GAMES, CHECKPOINTS]) await (await database()).clear(store);
});

test('a database from before the indexes opens with its games unchanged, and they count', () => {
  expect(upgraded.games).toEqual([saved('old', 5, { score: 7 })]);
  expect(personalBest(upgraded.progress.bests, solo)).toEqual({ score: 7 });
});

test('a second try is no personal best, even if it ended before the first', async () => {
  await put([saved('other', 10, { score: 15 }), saved('second', 30, { score: 99, seed: 'a' })]);
  expect(personalBest((await progress()).bests, solo)).toEqual({ score: 99 });
  await put([saved('first', 40, { score: 10, seed: 'a', begun: 20 })]);
  expect(personalBest((await progress()).bests, solo)).toEqual({ score: 15 });
});

test('accuracy is the player’s own, in the order of play', async () => {
  await put([
    duelled('a', 9, 0, { accuracy: [99, 70] }),
    duelled('b', 5, 0),
    duelled('c', 3, 0, { accuracy: [99, 50] }),
  ]);
  expect((await progress()).accuracies.map(({ percent }) => percent)).toEqual([50, 70]);
});

test('a finished game that is opened again sees only the games before it', async () => {
  const games = many(GAMES_BETWEEN + 50);
  await put(games);
  expect((await progress()).finished).toBe(games.length);
  for (const index of [0, 7, GAMES_BETWEEN - 1, GAMES_BETWEEN, games.length - 1])
    expect((await progress(games[index])).finished).toBe(index);
});

test('a draft makes a game unfinished, though nothing is stored', async () => {
  const dealt = saved('dealt', 1, { over: false });
  await put([{ ...dealt, summary: { ...dealt.summary, played: [0] } }]);
  expect((await progress()).unfinished).toBe(0);
  keepDraft(0, 'a1', links.play('dealt'));
  expect((await progress()).latestUnfinished.map(({ id }) => id)).toEqual(['dealt']);
});

test('only the games since the last checkpoint are read again', async () => {
  await put(many(2 * GAMES_BETWEEN + 10));
  await progress();
  async function stepsAfter(change) {
    await change();
    withGame.mockClear();
    await progress();
    return withGame.mock.calls.length;
  }
  expect(await stepsAfter(() => amendGame('0', { attempts: [{ index: 0, when: 0, solved: true }] }))).toBe(0);
  expect(await stepsAfter(() => storeGame(duelled('new', 5000, 0)))).toBe(1);
  expect(await stepsAfter(() => amendGame('new', { accuracy: [1, 2] }))).toBe(11);
  expect(await (await database()).count(CHECKPOINTS)).toBeLessThanOrEqual(4);
});

test('a game that changes while the others are added up leaves no stale checkpoint', async () => {
  await put(many(GAMES_BETWEEN + 10));
  withGame.mockImplementationOnce(async (...given) => {
    await deleteGame('0');
    return withGame(...given);
  });
  expect((await progress()).finished).toBe(GAMES_BETWEEN + 10);
  expect((await progress()).finished).toBe(GAMES_BETWEEN + 9);
});

test('through any changes, each player’s progress is what their games add up to afresh', async () => {
  const random = fastRandom('progress');
  const profiles = [FIRST_PROFILE, nameProfile('Second', 'First').value.id];
  const IDS = GAMES_BETWEEN + 60;
  function anyGame(id) {
    const updated = 1000 + random.below(400);
    const more = { profiles: [profiles[random.below(2)]] };
    if (random.below(2) === 0) return duelled(id, updated, random.below(2), more);
    const board = random.below(20);
    return saved(id, updated, {
      ...more,
      score: random.below(1000),
      seed: `${board}`,
      begun: updated - random.below(300),
      over: random.below(4) > 0,
      journey: board + 1,
      targets: [200, 500, 800],
    });
  }
  await put(Array.from({ length: IDS }, (_, id) => anyGame(id)));
  for (let step = 0; step < 10; step++) {
    const id = random.below(IDS);
    await (random.below(3) === 0 ? deleteGame(`${id}`) : put([anyGame(id)]));
    chooseProfile(profiles[random.below(2)]);
    const own = await findGames({ by: 'time' });
    const cached = await progress();
    expect(cached).toEqual(await afresh());
    expect([cached.begun, cached.finished]).toEqual([
      own.length,
      own.filter(({ summary }) => summary.outcome).length,
    ]);
  }
});

test('the first try at a board is looked up once, however many later tries beat it', async () => {
  await put(
    Array.from({ length: 30 }, (_, index) => saved(index, 1000 + index, { score: index, seed: 'one' })),
  );
  findGames.mockClear();
  expect(personalBest((await progress()).bests, solo)).toMatchObject({ score: 0 });
  expect(findGames).toHaveBeenCalledTimes(1);
});

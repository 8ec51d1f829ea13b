import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { reversiEntry } from '../../../games/reversi.ts';
import { emptyLocalStorage } from '../../../testing/fixtures/local-storage.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { keepMatch } from './from-match.ts';
import { deleteGame, listEveryGame, listGames } from './library.ts';
import { saveNew, startSetup } from './new-game.ts';
import { nameProfile, removeProfile } from './profile-changes.ts';
import { chooseProfile, currentProfile, FIRST_PROFILE, listProfiles } from './profiles.ts';
import { defaultSetup } from './setup.ts';
import { markTaught, wasTaught } from './taught.ts';

const match = playMoves(startMatch(reversiEntry.game), ['f5']);
const play = () => saveNew(match, [{ kind: 'person' }, { kind: 'computer', level: 'casual' }]);
const add = (name) => nameProfile(name, 'Player 1');
const counts = () => Promise.all(listProfiles().map(async ({ id }) => (await listGames(id)).games.length));

beforeEach(async () => {
  emptyLocalStorage();
  for (const { id } of (await listEveryGame()).games) await deleteGame(id);
});

test('what was stored is the first player’s, and a second starts with nothing', async () => {
  await play();
  markTaught('reversi');
  chooseProfile(add('Blue').value.id);
  expect(listProfiles().map(({ name }) => name)).toEqual(['Player 1', 'Blue']);
  expect([await counts(), wasTaught('reversi')]).toEqual([[1, 0], false]);
  await play();
  await play();
  chooseProfile(FIRST_PROFILE);
  expect([await counts(), wasTaught('reversi')]).toEqual([[1, 2], true]);
});

test('a game between two players carries their names, and stays with the one who is left', async () => {
  const blue = add('Blue').value;
  chooseProfile(blue.id);
  await play();
  await startSetup(reversiEntry, {
    ...defaultSetup(reversiEntry),
    opponent: 'friend',
    friend: FIRST_PROFILE,
    seat: 1,
  });
  expect(await counts()).toEqual([1, 2]);
  await removeProfile(blue);
  expect((await listEveryGame()).games.map(({ record }) => record.players)).toEqual([['Player 1', 'Blue']]);
  expect(currentProfile().id).toBe(FIRST_PROFILE);
});

test('each player keeps their own copy of a game from a link', async () => {
  await keepMatch(match, {});
  chooseProfile(add('Blue').value.id);
  await keepMatch(match, {});
  expect(await counts()).toEqual([1, 1]);
});

test('if the names are lost, no game goes out of sight', async () => {
  chooseProfile(add('Blue').value.id);
  await play();
  emptyLocalStorage();
  expect(await counts()).toEqual([1]);
});

test('a name must be given, new, and stored', () => {
  add('Zoe\u0308');
  expect([' \n ', ' ZOË ', 'player 1'].map((name) => add(name).refusal)).toEqual([
    'no-name',
    'name-taken',
    'name-taken',
  ]);
  localStorage.setItem = () => {
    throw new Error('full');
  };
  expect(add('Blue').refusal).toBe('not-stored');
});

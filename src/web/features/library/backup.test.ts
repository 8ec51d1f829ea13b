import { emptyLocalStorage } from '../../../testing/fixtures/local-storage.ts';
import { nameProfile } from '../../services/storage/profile-changes.ts';
import { chooseProfile, FIRST_PROFILE, listProfiles } from '../../services/storage/profiles.ts';
import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { englishKit } from '../../../core/wording/english.ts';
import { catalogue } from '../../../games/catalogue.ts';
import { reversi } from '../../../games/reversi/rules.ts';
import { libraryMessages } from '../../../messages/compiled/index.ts';
import { playMoves, startMatch } from '../../../testing/play.ts';
import { keepMatch, withMatch } from '../../services/storage/from-match.ts';
import { deleteGame, listEveryGame, listGames, storeGame } from '../../services/storage/library.ts';
import { restoreBackup, writeBackup } from './backup.ts';

const SEATING = [{ kind: 'person' }, { kind: 'computer', level: 'casual' }];
const LABELS = { date: '2027-01-01T10:00:00.000Z' };
const after = (...moves) => playMoves(startMatch(reversi), moves);
const played = (...moves) => withMatch({ id: 'own', seating: SEATING }, after(...moves), LABELS);
const stored = async () => (await listGames()).games;
const movesStored = async () =>
  (await stored()).map(({ record }) => record.log.map(({ move }) => move).join('')).sort();

async function restore(...games) {
  return restoreText(writeBackup({ games, damaged: [] }));
}

async function restoreText(backup) {
  return (await restoreBackup(backup, { catalogue, kit: englishKit }, await libraryMessages.en())).value;
}

async function newDevice() {
  emptyLocalStorage();
  for (const { id } of (await listEveryGame()).games) await deleteGame(id);
}
beforeEach(newDevice);

test('a game that was met through its share link becomes the player’s own', async () => {
  await keepMatch(after('f5'), LABELS);
  expect(await restore({ ...played('f5'), accuracy: [90, 50] })).toMatchObject({ added: 0, updated: 1 });
  expect(await stored()).toMatchObject([{ seating: SEATING, accuracy: [90, 50] }]);
});

test('a game that has gone further takes the place of its stale copy, and never the other way round', async () => {
  await storeGame(played('f5'));
  expect(await restore(played('f5', 'd6'))).toMatchObject({ updated: 1 });
  expect(await restore(played('f5'), played('f5', 'd6'))).toMatchObject({ added: 0, updated: 0, known: 2 });
  expect(await movesStored()).toEqual(['f5d6']);
});

test('a game that went on differently is kept beside, and followed from then on', async () => {
  await storeGame(played('f5', 'd6'));
  await restore(played('f5', 'f6'));
  await restore(played('f5', 'f6', 'e6'));
  expect(await movesStored()).toEqual(['f5d6', 'f5f6e6']);
});

test('the accuracy of a game that is here already is added', async () => {
  await storeGame(played('f5'));
  await restore({ ...played('f5'), accuracy: [80, null] });
  expect(await stored()).toMatchObject([{ accuracy: [80, null] }]);
});

const gamesByName = async () =>
  Object.fromEntries(
    await Promise.all(listProfiles().map(async ({ id, name }) => [name, (await listGames(id)).games.length])),
  );

/** The export of a device on which Red has one game, and Blue two. */
async function exportOfTwo() {
  nameProfile('Red', '', FIRST_PROFILE);
  const blue = nameProfile('Blue', '').value.id;
  await storeGame(played('f5'));
  for (const move of ['d3', 'c4']) await storeGame({ ...played(move), id: move, profiles: [blue] });
  const backup = writeBackup(await listEveryGame());
  await newDevice();
  return backup;
}

test('players come with their games, once', async () => {
  const backup = await exportOfTwo();
  await restoreText(backup);
  expect(await restoreText(backup)).toMatchObject({ added: 0, updated: 0, known: 3 });
  expect(await gamesByName()).toEqual({ Red: 1, Blue: 2 });
});

test('on a device with other players, each goes to their namesake or is added', async () => {
  const backup = await exportOfTwo();
  nameProfile('blue', '', FIRST_PROFILE);
  await restoreText(backup);
  expect(await restoreText(backup)).toMatchObject({ added: 0, updated: 0, known: 3 });
  expect(await gamesByName()).toEqual({ blue: 2, Red: 1 });
});

test('an export with no names goes to whoever imports it, but takes no game from another', async () => {
  await storeGame(played('f5'));
  const backup = writeBackup({ games: [played('f5'), { ...played('d3'), id: 'other' }], damaged: [] });
  chooseProfile(nameProfile('Blue', 'Red').value.id);
  expect(await restoreText(backup)).toMatchObject({ added: 1, known: 1 });
  expect(await gamesByName()).toEqual({ Red: 1, Blue: 1 });
});

test('a first player who was renamed since the export is known by their games', async () => {
  const backup = await exportOfTwo();
  await restoreText(backup);
  nameProfile('Green', '', FIRST_PROFILE);
  await restoreText(backup);
  expect(await gamesByName()).toEqual({ Green: 1, Blue: 2 });
});

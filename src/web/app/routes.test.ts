import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { shareLink } from '../../core/files/share-link.ts';
import { recordOf } from '../../core/match/record.ts';
import { seedFromText } from '../../core/match/seed.ts';
import { englishKit } from '../../core/wording/english.ts';
import { catalogue } from '../../games/catalogue.ts';
import { reversi } from '../../games/reversi/rules.ts';
import { trails } from '../../games/trails/rules.ts';
import { appMessages, faultsMessages } from '../../messages/compiled/index.ts';
import { playMoves, startMatch } from '../../testing/play.ts';
import { boardLink } from '../features/local/board-link.ts';
import { links, parseRoute } from '../services/links.ts';
import { fetchGame } from '../services/storage/library.ts';
import { screenNamed } from './routes.ts';

vi.stubGlobal('matchMedia', () => ({ matches: true }));
vi.stubGlobal('location', new URL('http://127.0.0.1/'));

async function open(fragment) {
  const { name, path } = parseRoute(fragment);
  const screen = await (await screenNamed(name))();
  return screen({
    catalogue,
    path,
    language: 'en',
    text: await appMessages.en(),
    faults: await faultsMessages.en(),
    kit: englishKit,
  });
}

const savedAt = ({ link }) => fetchGame(parseRoute(link).path[0]);

test('every link leads to a screen, and no other name does', async () => {
  const fragments = Object.values(links).map((link) => (typeof link === 'string' ? link : link('x')));
  for (const fragment of ['', '#', ...fragments])
    expect(await screenNamed(parseRoute(fragment).name), fragment).toBeDefined();
  for (const name of ['nowhere', 'constructor', '__proto__']) expect(await screenNamed(name)).toBeUndefined();
});

test('a quick start seats the player against the first level', async () => {
  const { seating } = await savedAt(await open(links.quickStart('reversi')));
  expect(seating).toEqual([{ kind: 'person' }, { kind: 'computer', level: 'beginner' }]);
});

test('the daily board is dealt once, and only for a puzzle', async () => {
  expect(await open(links.daily('trails'))).toEqual(await open(links.daily('trails')));
  await expect(open(links.daily('reversi'))).rejects.toThrow('There is nothing at this address.');
});

test('a daily board is of a real day that has come, and is dealt as it always was', async () => {
  const { record } = await savedAt(await open(links.daily('trails', '2024-02-29')));
  expect(record).toMatchObject({
    seed: seedFromText('daily/trails/2024-02-29'),
    options: trails.presets.solo,
  });
  for (const date of ['2025-02-29', '2025-13-01', '2025-1-1'])
    await expect(open(links.daily('trails', date))).rejects.toThrow('nothing at this address');
  await expect(open(links.daily('trails', '9999-01-01'))).rejects.toThrow('not out yet');
});

test('a board link deals the same board, and never that of a game for two', async () => {
  const match = startMatch(trails, { seed: 'link' });
  expect((await savedAt(await open(boardLink(match)))).record).toMatchObject({
    seed: match.seed,
    options: match.options,
  });
  await expect(open(boardLink(startMatch(reversi)))).rejects.toThrow('This link is damaged');
  await expect(open(boardLink(match).replace('/1/', '/7/'))).rejects.toThrow('version 7 of the rules');
});

test('a share link leads to its review, and an unfinished game of one’s own back to play', async () => {
  const shared = await open(await shareLink(recordOf(playMoves(startMatch(reversi), ['f5']))));
  expect([parseRoute(shared.link).name, (await savedAt(shared)).summary.moves]).toEqual(['review', 1]);
  const own = await open(links.quickStart('reversi'));
  expect(await open(links.review(parseRoute(own.link).path[0]))).toEqual(own);
  await expect(open(links.play('gone'))).rejects.toThrow('That game is not saved on this device.');
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { languagesOf } from '../catalogue/entry.ts';
import { entryFor } from '../catalogue/versions.ts';
import { englishKit as kit } from '../core/wording/english.ts';
import { explain, narrate } from '../core/wording/game-text.ts';
import { translate } from '../core/wording/translations.ts';
import { purse } from '../testing/fixtures/purse.ts';
import { distinct } from './distinct.ts';
import { createEntry } from './entry.ts';
import { builtInGames, loadBot } from './games.ts';
import * as rules from './rules.ts';

const parts = { game: purse, screen: async () => ({ Board: () => null }), text: { en: { title: 'Purse' } } };

test('a title is all the wording that a game needs', async () => {
  const entry = createEntry(parts);
  const text = await translate(entry.text, 'en');
  const options = purse.presets.standard;
  expect(text).toMatchObject({ title: 'Purse', seats: ['Player 1', 'Player 2'] });
  expect(text.presets.standard.name).toBe('Standard');
  expect(explain({ code: 'no-such-move' }, kit, { text, options })).toBe('No such move.');
  expect(explain({ code: 'not-your-turn' }, kit, { text, options })).toBe('It is not your turn.');
  expect(narrate([{ code: 'hid' }], text, { options, you: 0 })).toBe('Hid.');
});

test('a code that a table lacks is named once, and is read as it is spelled', async () => {
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => error.mockRestore());
  const options = purse.presets.standard;
  const wordsOf = async (tables) => {
    const text = await translate(
      createEntry({ ...parts, text: { en: { title: 'Purse', ...tables } } }).text,
      'en',
    );
    const refusals = ['not-your-turn', 'broke'].map((code) => explain({ code }, kit, { text, options }));
    return [narrate([{ code: 'hid' }, { code: 'hid' }], text, { options, you: 0 }), ...refusals];
  };
  const spelled = await wordsOf({});
  expect(error).not.toHaveBeenCalled();
  expect(await wordsOf({ events: { bid: () => 'Bid.' }, refusals: {} })).toEqual(spelled);
  expect(error.mock.calls.flat()).toEqual([
    'purse has no message for “broke”. Add it to `text.en.refusals`.',
    'purse has no message for “hid”. Add it to `text.en.events`.',
  ]);
});

test.each([
  [undefined, 'purse has no `text.en.title`.'],
  [{ fr: { title: 'Bourse' } }, 'purse has no `text.en.title`.'],
  [
    { en: { title: 'Purse', events: { hid: 'Hid.' } } },
    '“hid” in `text.en.events` of purse must be a function',
  ],
  [
    { en: { title: 'Purse' }, fr: { title: 'Bourse', reasons: { bold: 'Hardi.' } } },
    '“bold” in `text.fr.reasons` of purse must be a function',
  ],
])('words that could not be shown are refused, case %#', (text, cause) => {
  expect(() => createEntry({ ...parts, text })).toThrow(cause);
});

test.each([
  [async () => ({ default: () => null }), 'The screen of purse must export a component named `Board`.'],
  [Promise.resolve({}), '`screen` of purse must be a function'],
])('a screen that could not be shown is named, case %#', async (screen, cause) => {
  await expect(async () => createEntry({ ...parts, screen }).screen()).rejects.toThrow(cause);
});

test('French falls back to the English words, around which the defaults are French', async () => {
  const inFrench = (text) => translate(createEntry({ ...parts, text }).text, 'fr');
  expect(await inFrench(parts.text)).toMatchObject({ title: 'Purse', seats: ['Joueur 1', 'Joueur 2'] });
  expect(await inFrench({ ...parts.text, fr: { title: 'Bourse' } })).toMatchObject({ title: 'Bourse' });
});

test('a preset is named in words', async () => {
  const game = { ...purse, presets: { 'very-big': { goal: 99 } } };
  const { presets } = await translate(createEntry({ ...parts, game }).text, 'en');
  expect(presets['very-big'].name).toBe('Very big');
});

test('a game that the app could not open is refused at once', () => {
  expect(() => createEntry({ ...parts, game: { ...purse, id: 'My Game' } })).toThrow('The id “My Game”');
  expect(() => distinct([createEntry(parts), ...builtInGames, createEntry(parts)])).toThrow('the id “purse”');
  expect(distinct(builtInGames)).toBe(builtInGames);
});

test('the rules of every built-in game are exported', () => {
  expect(new Set(Object.values(rules))).toEqual(new Set(builtInGames.map(({ game }) => game)));
});

test('a bot that does not exist is refused with the ones that do', async () => {
  await expect(loadBot(rules.vertex, 'master')).rejects.toThrow('Choose from beginner, casual, expert');
  await expect(loadBot(purse, 'expert')).rejects.toThrow('purse is not a built-in game');
});

test('any language is taken, and what it lacks is English, key by key', async () => {
  const en = { title: 'Purse', tagline: 'Hoard.', refusals: { first: () => 'One', second: () => 'Two' } };
  const entry = createEntry({
    ...parts,
    text: { en, 'pt-BR': { title: 'Bolsa', refusals: { first: () => 'Um' } } },
  });
  const { title, tagline, refusals } = await translate(entry.text, 'pt-BR');
  expect([title, tagline, refusals.first(), refusals.second()]).toEqual(['Bolsa', 'Hoard.', 'Um', 'Two']);
  expect(languagesOf([entry])).toEqual(['de', 'en', 'es', 'fr', 'ja', 'pt-BR']);
  expect(() => createEntry({ ...parts, text: { en, pt_BR: en } })).toThrow(
    '“pt_BR”, which is not a language code',
  );
});

test.each([
  [[{ ...purse, id: 'wallet' }], 'has the id “wallet”'],
  [[{ ...purse, version: 3 }], 'version 3, which is not below 3'],
  [[purse, purse], '`earlier[1]` of purse repeats version 1'],
])('earlier rules that no record could name are refused, case %#', (earlier, cause) => {
  expect(() => createEntry({ ...parts, game: { ...purse, version: 3 }, earlier })).toThrow(cause);
});

test('a version that was not kept is refused by its number', () => {
  const games = [createEntry({ ...parts, game: { ...purse, version: 3 }, earlier: [purse] })];
  expect(entryFor(games, { game: 'purse', rules: 1 }).value.game).toBe(purse);
  expect(entryFor(games, { game: 'purse', rules: 2 }).refusal).toEqual({ code: 'other-rules', version: 2 });
});

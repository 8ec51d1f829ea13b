import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { compileMessages } from './compile.ts';

const en = {
  app: {
    back: 'Back',
    moves: '{count, plural, one {# move} other {# moves}}',
    wins: '{you, select, true {You win} other {{name} wins}}',
  },
};
const fr = { app: { ...en.app, back: 'Retour' } };

/** Compiles inside the project, where the compiled modules find their runtime. */
function compiled(files) {
  mkdirSync('.cache', { recursive: true });
  const source = resolve(mkdtempSync(join('.cache', 'messages-')));
  onTestFinished(() => rmSync(source, { recursive: true }));
  mkdirSync(join(source, 'games'));
  for (const [path, content] of Object.entries({ 'messages/en.json': en, ...files })) {
    mkdirSync(dirname(join(source, path)), { recursive: true });
    writeFileSync(join(source, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
  compileMessages(source);
  return join(source, 'messages', 'compiled');
}

test('a language is found by its name, has its own plural forms, and as a draft falls back key by key', async () => {
  const moves = '{count, plural, one {# ruch} few {# ruchy} many {# ruchów} other {# ruchu}}';
  const folder = compiled({ 'messages/pl.json': `\ufeff${JSON.stringify({ draft: true, app: { moves } })}` });
  const { languages, appMessages } = await import(join(folder, 'index.ts'));
  const polish = await appMessages.pl();
  expect(languages).toEqual(['en', 'pl']);
  expect([1, 2, 5].map((count) => polish.moves({ count }))).toEqual(['1 ruch', '2 ruchy', '5 ruchów']);
  expect([polish.back, polish.wins({ you: false, name: '{Ola}' })]).toEqual(['Back', '{Ola} wins']);
});

test('a language that was removed leaves no module behind', () => {
  expect(readdirSync(compiled({ 'messages/compiled/app.pl.ts': '' }))).toEqual(['app.en.ts', 'index.ts']);
});

test.each([
  [{ back: undefined }, 'fr.json: app.back is missing'],
  [{ bakc: 'Retour' }, 'app.bakc is not a key of en.json'],
  [{ back: 'Retour {x}' }, 'app.back has no parameter {x} in English'],
  [{ moves: '{nombre} coups' }, 'app.moves lacks {count}'],
  [{ wins: '{you, select, vrai {Gagné} other {{name} gagne}}' }, 'app.wins has no case “vrai” of {you}'],
  [{ moves: '{count, plural, few {#} other {#}}' }, /app.moves: The plural case few is not valid/],
  [{ moves: '{count, plural, one {# coup}' }, /fr.json: app.moves: /],
  [{ back: ['Retour'] }, 'app.back is neither a message nor a group'],
])('the build refuses %j', (change, cause) => {
  expect(() => compiled({ 'messages/fr.json': { app: { ...fr.app, ...change } } })).toThrow(cause);
});

test('a game needs a file for each finished language of the app, and for no other', () => {
  const game = { 'games/go/messages/en.json': en };
  expect(() => compiled({ ...game, 'messages/fr.json': fr })).toThrow(
    /go.messages.fr.json: there is no such file/,
  );
  expect(() => compiled({ ...game, 'games/go/messages/fr.json': fr })).toThrow('the app has no file');
});

test('code that names a missing key or a wrong parameter fails the type check', () => {
  const file = join(compiled({}), 'use.ts');
  const uses = [
    'm.moves({ count: 2 });',
    'm.forward;',
    'm.moves({ number: 2 });',
    "m.moves({ count: '2' });",
  ];
  writeFileSync(file, ["import m from './app.en.ts';", ...uses].join('\n'));
  const flags = ['--ignoreConfig', '--noEmit', '--strict', '--allowImportingTsExtensions', '--skipLibCheck'];
  const { stdout } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags, file], {
    encoding: 'utf8',
  });
  expect([...stdout.matchAll(/use\.ts\((\d)/g)].map(([, line]) => line)).toEqual(['3', '4', '5']);
});

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { precacheList } from '../vite/precache.ts';
import { gridhall } from './vite.ts';

async function built(files = {}, config = {}) {
  const root = mkdtempSync(join(tmpdir(), 'gridhall-vite-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const page = {
    'index.html': `<html><head><title>Hex</title><link rel="icon" href="./icon.svg"></head>
      <body><script type="module" src="./page.js"></script></body></html>`,
    'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'page.js': 'document.body.append("Hex");',
  };
  for (const [name, text] of Object.entries({ ...page, ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  await build({ root, configFile: false, logLevel: 'silent', plugins: [gridhall()], ...config });
  const dist = join(root, 'dist');
  return { root, dist, read: (name) => readFileSync(join(dist, name), 'utf8') };
}

test('a build names its manifest and its service worker, which lists all its files', async () => {
  const { dist, read } = await built();
  const assets = readdirSync(join(dist, 'assets')).map((name) => `assets/${name}`);
  expect(read('index.html')).toContain('href="./manifest.webmanifest"');
  expect(read('index.html')).toContain('content="./sw.js"');
  expect(JSON.parse(read('manifest.webmanifest'))).toMatchObject({
    name: 'Hex',
    icons: [{ src: `./${assets.find((name) => name.endsWith('.svg'))}` }],
  });
  for (const name of ['index.html', 'manifest.webmanifest', ...assets]) expect(read('sw.js')).toContain(name);
});

test('a file that keeps its name is listed with its digest, and one that hosts keep back is left out', async () => {
  const names = ['assets/board-original.png', 'a#1.txt', '.nojekyll', '_headers'];
  const { root, dist } = await built(Object.fromEntries(names.map((name) => [`public/${name}`, name])));
  const digested = precacheList(dist, join(root, 'public'), new Map()).filter(({ revision }) => revision);
  expect(digested.map(({ url }) => url).sort()).toEqual([
    'a%231.txt',
    'assets/board-original.png',
    'index.html',
    'manifest.webmanifest',
  ]);
});

test('a project’s own settings stay', async () => {
  expect((await built({}, { base: '/games/' })).read('index.html')).toContain('src="/games/assets/');
});

test('a project’s own service worker is never overwritten', async () => {
  await expect(built({ 'public/sw.js': '' })).rejects.toThrow('gridhall() writes sw.js');
});

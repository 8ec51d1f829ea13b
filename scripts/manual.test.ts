import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const prose = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '');

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...prose(page).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...prose(page).matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)\s]*))?\)/g)].map(([, path, anchor]) => ({
    page,
    file: path ? join(dirname(page), path) : page,
    anchor,
  }));

test('every link in the manual leads to a file, and to a heading in it', () => {
  const links = pages.flatMap(linksOf);
  expect(links.length).toBeGreaterThan(100);
  expect(
    links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))),
  ).toEqual([]);
});

test('the README links to every page', () => {
  const linked = new Set(['README.md', ...linksOf('README.md').map(({ file }) => file)]);
  expect(pages.filter((page) => !linked.has(page))).toEqual([]);
});

test('every script that the manual runs exists', () => {
  const scripts = pages.flatMap(
    (page) => readFileSync(page, 'utf8').match(/(?<![\w/])(?:bench|tools|scripts)\/[\w/-]+\.[jt]s\b/g) ?? [],
  );
  expect(scripts.length).toBeGreaterThan(10);
  expect(scripts.filter((script) => !existsSync(script))).toEqual([]);
});

import { expect, test } from 'vitest';
import { hasManifest, manifestOf } from './manifest.ts';

test('a page’s head gives its name, its colour and each icon whose size is known', () => {
  const { manifest, lacking } = manifestOf(`
    <!-- <title>Old</title> <link rel="icon" href="old.svg"> -->
    <meta name=description content='Two > one'>
    <meta name="theme-color" content="#123456" /><meta name="theme-color" content="#000" />
    <link rel="icon" href="./icon.svg?v=2"><link rel="icon" href="./favicon.ico">
    <LINK REL="apple-touch-icon" href="./big.png" sizes="512x512">
    <title> Fox &amp; Geese&#x2019; &#8212; </title>`);
  expect(manifest).toMatchObject({
    name: 'Fox & Geese’ —',
    description: 'Two > one',
    theme_color: '#123456',
    icons: [
      { src: './icon.svg?v=2', sizes: 'any' },
      { src: './big.png', sizes: '512x512' },
    ],
  });
  expect(lacking).toEqual([]);
});

test('what a browser would miss is named', () => {
  expect(manifestOf('<link rel="icon" href="favicon.ico">').lacking).toEqual([
    'a <title>',
    'a <link rel="icon"> that is an SVG or has `sizes`',
  ]);
});

test('a page’s own manifest is noticed, unless it is commented out', () => {
  const link = '<link rel="manifest" href="own.json">';
  expect([hasManifest(link), hasManifest(`<!-- ${link} -->`)]).toEqual([true, false]);
});

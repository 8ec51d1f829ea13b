import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { hasManifest, manifestOf } from './manifest.ts';

const FILE = 'manifest.webmanifest';

/** Gives the page a manifest, by which a browser installs it. */
export function installable(): Plugin {
  let isWanted = false;
  return {
    name: 'gridhall:installable',
    apply: 'build',
    transformIndexHtml: {
      // Another plugin may bring a manifest.
      order: 'post',
      handler(html, { path }) {
        if (path !== '/index.html') return undefined;
        isWanted = !hasManifest(html);
        return isWanted
          ? [{ tag: 'link', attrs: { rel: 'manifest', href: `./${FILE}` }, injectTo: 'head' }]
          : [];
      },
    },
    writeBundle({ dir = '' }) {
      if (!isWanted) return;
      // Only the written page has the icons' final addresses.
      const { manifest, lacking } = manifestOf(readFileSync(join(dir, 'index.html'), 'utf8'));
      writeFileSync(join(dir, FILE), JSON.stringify(manifest));
      for (const part of lacking) this.warn(`The app cannot be installed until index.html has ${part}.`);
    },
  };
}

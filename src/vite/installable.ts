import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { manifestOf } from './manifest.ts';

const FILE = 'manifest.webmanifest';

/** Gives the page a manifest, by which a browser installs it. */
export function installable(): Plugin {
  let made: ReturnType<typeof manifestOf>;
  return {
    name: 'gridhall:installable',
    apply: 'build',
    transformIndexHtml: {
      // By then the icons have their final addresses.
      order: 'post',
      handler(html, { path }) {
        if (path !== '/index.html') return undefined;
        made = manifestOf(html);
        return made && [{ tag: 'link', attrs: { rel: 'manifest', href: `./${FILE}` }, injectTo: 'head' }];
      },
    },
    writeBundle({ dir = '' }) {
      if (!made) return;
      writeFileSync(join(dir, FILE), JSON.stringify(made.manifest));
      for (const part of made.lacking) this.warn(`The app cannot be installed until index.html has ${part}.`);
    },
  };
}

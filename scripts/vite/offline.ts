import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build, type Plugin } from 'vite';

/** Files under `assets` carry a digest in their names; the others are given one. */
function precacheList(folder: string): { url: string; revision: string | null }[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile())
    .map((file) => {
      const path = join(file.parentPath, file.name);
      const url = relative(folder, path).replaceAll(sep, '/');
      const revision = url.startsWith('assets/')
        ? null
        : createHash('sha256').update(readFileSync(path)).digest('hex');
      return { url, revision };
    });
}

/** Builds the service worker at `entry` into `sw.js`, with the list of all that the page is made of. */
export function offline(entry: string): Plugin {
  return {
    name: 'gridhall:offline',
    apply: 'build',
    async writeBundle({ dir = '' }) {
      await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        define: { PAGE_FILES: JSON.stringify(precacheList(dir)), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: { entry, formats: ['iife'], name: 'offline', fileName: () => 'sw.js' },
        },
      });
    },
  };
}

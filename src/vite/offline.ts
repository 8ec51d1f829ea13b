import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'vite';
import { OFFLINE_MARK } from '../web/app/offline-mark.ts';
import { precacheList } from './precache.ts';

const FILE = 'sw.js';
/** TypeScript in a checkout, and JavaScript in the package. */
const ENTRY = new URL(`../programs/service-worker${extname(import.meta.url)}`, import.meta.url);

/** Builds the service worker with the list of the page's files, and tells the page of it. */
export function offline(): Plugin {
  let hasPage = false;
  return {
    name: 'gridhall:offline',
    apply: 'build',
    transformIndexHtml(_, { path }) {
      if (path !== '/index.html') return undefined;
      hasPage = true;
      return [{ tag: 'meta', attrs: { name: OFFLINE_MARK, content: `./${FILE}` }, injectTo: 'head' }];
    },
    writeBundle: {
      // Other plugins may still add or rename files.
      order: 'post',
      sequential: true,
      async handler({ dir = '' }) {
        if (!hasPage) return;
        const { publicDir } = this.environment.config;
        if (publicDir && existsSync(join(publicDir, FILE)))
          this.error(
            `gridhall() writes ${FILE}, and ${join(publicDir, FILE)} has that name. Rename or remove it.`,
          );
        await build({
          configFile: false,
          logLevel: 'warn',
          publicDir: false,
          define: {
            PAGE_FILES: JSON.stringify(precacheList(dir, publicDir)),
            'process.env.NODE_ENV': '"production"',
          },
          build: {
            outDir: dir,
            emptyOutDir: false,
            lib: { entry: fileURLToPath(ENTRY), formats: ['iife'], name: 'offline', fileName: () => FILE },
          },
        });
      },
    },
  };
}

import type { Plugin } from 'vite';
import { filesFor } from './bundle.ts';

const WORKER_URL = '?worker&url';
const WORKER_MODULES = /programs\/worker\.ts$|\/games\/.*\/(bots\/|coach\/coach\.ts)|core\/bots\/mcts/;
/** The hall's own chunks. */
const LOADED = /(?:^|\/)(?:rolldown-runtime|rules|shell)\./;

/**
 * Builds the worker together with the page. Vite would bundle it apart, with a second copy of every
 * game; this way it reuses the chunks that the page has already fetched.
 */
export function sharedWorkerCode(): Plugin {
  return {
    name: 'gridhall:shared-worker-code',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          polyfill: false,
          // Preloading needs a document, which the worker lacks. It asks for bots and coaches alone.
          resolveDependencies: (file, needs, { hostType }) =>
            hostType === 'html'
              ? needs
              : /\/(screen|intro|play)\d*\./.test(`/${file}`)
                ? needs.filter((need) => !LOADED.test(need))
                : [],
        },
      },
    }),
    load(id) {
      if (!id.endsWith(WORKER_URL)) return undefined;
      const chunk = this.emitFile({ type: 'chunk', id: id.slice(0, -WORKER_URL.length), name: 'worker' });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
    },
    writeBundle(_, bundle) {
      const style = [...filesFor(bundle, WORKER_MODULES)].find((name) => name.endsWith('.css'));
      if (style)
        this.error(
          `The worker has no document, yet shares a chunk with ${style}. See scripts/vite/chunks.ts.`,
        );
    },
  };
}

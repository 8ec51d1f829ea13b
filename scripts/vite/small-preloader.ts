import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** Vite lists the exports that are used, for tree shaking, which is over by now. */
const LISTED = /async\(\)=>\{let\{[^}]*\}=await (import\([^)]*\));return\{[^}]*\}\}/g;
const NOTHING_TO_FETCH = /[\w$]+\(\(\)=>(import\([^)]*\)),\[\],import\.meta\.url\)/g;

/**
 * Vite wraps each `import()` in a helper that fetches what the module needs. This puts the smaller one at `path`
 * in its place, and unwraps the imports that need nothing.
 */
export function smallPreloader(path: string): Plugin {
  return {
    name: 'gridhall:small-preloader',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === '\0vite/preload-helper.js' ? normalizePath(resolve(path)) : undefined),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk')
            file.code = file.code.replace(LISTED, '()=>$1').replace(NOTHING_TO_FETCH, '$1');
        }
      },
    },
  };
}

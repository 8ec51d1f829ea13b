import type { Plugin } from 'vite';

const ATTRIBUTE = /(?<=\.json['"]),\s*\{\s*with: \{\s*type: ['"]json['"]\s*\},?\s*\}/g;

/** Under `npm run dev`, JSON is served as script, which a browser refuses to an `import()` that asks for JSON. */
export function lazyJson(): Plugin {
  return {
    name: 'gridhall:lazy-json',
    apply: 'serve',
    enforce: 'pre',
    transform: { filter: { code: '.json' }, handler: (code) => code.replace(ATTRIBUTE, '') },
  };
}

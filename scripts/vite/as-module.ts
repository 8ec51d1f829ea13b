import { createRequire } from 'node:module';
import { build, type Plugin, type Rolldown } from 'vite';

/** Builds a CommonJS package apart. The bundler would put the helpers that it needs in the hall's first download. */
export function asModule(name: string): Plugin {
  const own = `\0${name}`;
  return {
    name: 'gridhall:as-module',
    apply: 'build',
    enforce: 'pre',
    resolveId: (id) => (id === name ? own : undefined),
    async load(id) {
      if (id !== own) return undefined;
      const entry = createRequire(import.meta.url).resolve(name);
      const [{ output }] = (await build({
        configFile: false,
        logLevel: 'warn',
        publicDir: false,
        build: { write: false, lib: { entry, formats: ['es'] } },
      })) as [Rolldown.RolldownOutput];
      return output[0].code;
    },
  };
}

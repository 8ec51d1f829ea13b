import type { Plugin } from 'vite';

/** The settings that a Gridhall page needs. Whatever the project sets itself stays. */
export function settings(): Plugin {
  return {
    name: 'gridhall:settings',
    config: ({ base, build, optimizeDeps, worker }) => ({
      // Relative addresses let the built page run under any path of any static host.
      base: base ?? './',
      // Hooks break if a page holds two copies of Preact.
      resolve: { dedupe: ['preact'] },
      // Vite does not look into a worker for packages, and reloads the page when the computer first needs one.
      optimizeDeps: optimizeDeps?.entries ? {} : { entries: ['*.html', 'src/**/worker.{js,ts}'] },
      // The server's content security policy allows no inlined files.
      build: { target: build?.target ?? 'es2022', assetsInlineLimit: build?.assetsInlineLimit ?? 0 },
      worker: {
        format: worker?.format ?? 'es',
        // The worker is bundled apart from the page, and their files must not overwrite each other.
        ...(!worker?.rolldownOptions?.output && {
          rolldownOptions: { output: { assetFileNames: 'assets/worker-[name]-[hash][extname]' } },
        }),
      },
    }),
  };
}

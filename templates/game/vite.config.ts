import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Hooks break if a page holds two copies of Preact.
  resolve: { dedupe: ['preact'] },
  // The server's content security policy allows no inlined files.
  build: { target: 'es2022', assetsInlineLimit: 0 },
  worker: {
    format: 'es',
    // The worker is bundled apart from the page, and their files must not overwrite each other.
    rolldownOptions: { output: { assetFileNames: 'assets/worker-[name]-[hash][extname]' } },
  },
});

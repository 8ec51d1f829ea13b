import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // Hooks break if a page holds two copies of Preact.
  resolve: { dedupe: ['preact'] },
  // The server's content security policy allows no inlined files.
  build: { target: 'es2022', assetsInlineLimit: 0 },
  worker: { format: 'es' },
});

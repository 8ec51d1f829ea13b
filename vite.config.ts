import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the built page run under any path of any static host.
  base: './',
  cacheDir: '.cache/vite',
  build: { outDir: 'dist/web', target: 'es2022', assetsInlineLimit: 0 },
  worker: { format: 'es' },
});

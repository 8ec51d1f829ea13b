import { defineConfig } from 'vite';
import { asModule } from './scripts/vite/as-module.ts';
import { hallChunks } from './scripts/vite/chunks.ts';
import { lazyJson } from './scripts/vite/lazy-json.ts';
import { liveMessages } from './scripts/vite/live-messages.ts';
import { oldBrowsers } from './scripts/vite/old-browsers.ts';
import { plainExports } from './scripts/vite/plain-exports.ts';
import { releaseFolder } from './scripts/vite/release-folder.ts';
import { sharedWorkerCode } from './scripts/vite/shared-worker-code.ts';
import { sizeBudgets } from './scripts/vite/size-budgets.ts';
import { smallPreloader } from './scripts/vite/small-preloader.ts';
import { wordsByName } from './scripts/vite/words-by-name.ts';
import { gridhall } from './src/api/vite.ts';

export default defineConfig({
  cacheDir: '.cache/vite',
  build: {
    outDir: 'dist/web',
    rolldownOptions: {
      output: { codeSplitting: hallChunks },
      checks: { pluginTimings: false },
    },
  },
  plugins: [
    liveMessages(),
    lazyJson(),
    sharedWorkerCode(),
    wordsByName('src'),
    smallPreloader('src/programs/preload.ts'),
    plainExports(['rules', 'shell', 'kit', 'play']),
    asModule('encoding-japanese'),
    sizeBudgets(),
    oldBrowsers(),
    releaseFolder(),
    gridhall(),
  ],
});

import { defineConfig } from 'vitest/config';

/** These start a server, a database or a compiler, or search for seconds. */
const SLOW = [
  'src/server/**/*.test.ts',
  'src/api/vite.test.ts',
  '{tools,scripts,templates}/**/*.test.ts',
  'src/games/**/{coach,ladders,targets,threads}.test.ts',
  'src/core/bots/mcts.test.ts',
];

export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    // Browser tests spend much of their time waiting, so no core is held back.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        test: { name: 'quick', include: ['src/**/*.test.ts'], exclude: SLOW, testTimeout: 120_000 },
      },
      { extends: true, test: { name: 'slow', include: SLOW, testTimeout: 120_000 } },
      {
        extends: true,
        test: {
          name: 'e2e',
          include: ['e2e/**/*.test.ts'],
          globalSetup: 'e2e/support/chromium.ts',
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});

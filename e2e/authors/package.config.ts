import { defineConfig } from 'vitest/config';

// Apart from `npm test`, because it installs from the registry.
export default defineConfig({
  cacheDir: '.cache/vite',
  test: {
    include: ['e2e/authors/installed.check.ts'],
    globalSetup: 'e2e/support/chromium.ts',
    testTimeout: 900_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 60_000 } },
  },
});

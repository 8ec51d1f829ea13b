import { cpSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runTool } from './run.js';
import { buildInputs, buildStamp, filesUnder, markFresh } from './stamps.js';

await import('./kernels.js');

rmSync('dist', { recursive: true, force: true });
runTool('typescript', 'tsc', ['--project', 'tsconfig.build.json']);
for (const asset of filesUnder('src').filter((file) => /\.(css|wasm|bin)$/.test(file))) {
  cpSync(asset, join('dist', 'lib', relative('src', asset)));
}
runTool('vite', 'vite', ['build', '--logLevel', 'warn']);
markFresh(buildStamp, buildInputs());

// Compiles each game's `kernel/assembly` to `kernel/kernel.wasm`, with the settings in its `asconfig.json`.
import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { runTool } from './run.js';
import { filesUnder, isFresh, markFresh } from './stamps.js';

for (const config of filesUnder('src').filter((file) => basename(file) === 'asconfig.json')) {
  const sources = filesUnder(dirname(config));
  const output = join(dirname(config), '..', 'kernel.wasm');
  const stamp = join('.cache', `${output}.stamp`);
  if (existsSync(output) && isFresh(stamp, sources)) continue;
  runTool('assemblyscript', 'asc', ['--config', resolve(config), '--outFile', output]);
  markFresh(stamp, sources);
}

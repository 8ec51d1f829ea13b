// Brings a checkout to a runnable state.
import './install.js';
import { join } from 'node:path';
import { run } from './run.js';
import { buildInputs, buildStamp, isFresh } from './stamps.js';

if (!isFresh(buildStamp, buildInputs())) {
  console.log('Building…');
  run(process.execPath, [join('scripts', 'build.js')]);
}

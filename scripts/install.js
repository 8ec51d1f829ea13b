// Runs before anything is installed, so it has no dependencies.
import '../bin/check-node.js';
import { join } from 'node:path';
import { run } from './run.js';
import { isFresh, markFresh } from './stamps.js';

const installStamp = join('node_modules', '.gridhall-stamp');

if (!isFresh(installStamp, ['package-lock.json'])) {
  console.log('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'], {
    shell: process.platform === 'win32',
  });
  markFresh(installStamp, ['package-lock.json']);
}

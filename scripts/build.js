import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runTool } from './run.js';
import { buildInputs, buildStamp, filesUnder, markFresh } from './stamps.js';

await import('./generate.js');

rmSync('dist', { recursive: true, force: true });
// This also checks types, and with them the key and the parameters of every message that the code uses.
runTool('typescript', 'tsc', ['--project', 'tsconfig.build.json']);
for (const file of filesUnder('dist').filter((path) => path.endsWith('.d.ts'))) {
  // tsc leaves the source's own extensions and its CSS imports in declarations, where neither resolves.
  const declarations = readFileSync(file, 'utf8')
    .replace(/((?:from |import\()['"]\.[^'"]*)\.tsx?(['"])/g, '$1.js$2')
    .replace(/^import '.*\.css';\r?\n/gm, '');
  writeFileSync(file, declarations);
}
for (const asset of filesUnder('src').filter((file) => /\.(css|wasm|bin)$/.test(file))) {
  cpSync(asset, join('dist', 'lib', relative('src', asset)));
}
runTool('vite', 'vite', ['build', '--logLevel', 'warn']);
markFresh(buildStamp, buildInputs());

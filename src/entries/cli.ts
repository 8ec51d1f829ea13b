import { fileURLToPath } from 'node:url';
import { runCommandLine } from '../cli/program.ts';
import { catalogue } from '../games/catalogue.ts';

// Both src/entries and dist/lib/entries find the built page this way.
const packageRoot = new URL(import.meta.url.endsWith('.ts') ? '../../' : '../../../', import.meta.url);

await runCommandLine({ catalogue, webRoot: fileURLToPath(new URL('dist/web', packageRoot)) });

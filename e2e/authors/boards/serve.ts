import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { spawnServer } from '../../online/process.ts';

/** An author's project with a game on each kind of board. Inside the checkout `gridhall` names the built package, so it needs no install. */
export async function serveBoards() {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(resolve('.cache/boards-'));
  cpSync('templates/game', folder, { recursive: true });
  writeFileSync(join(folder, 'src/games.ts'), "export { games } from '../../../e2e/authors/boards/games.ts';\n");
  await build({ root: folder, logLevel: 'error', oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } } });
  const server = await spawnServer(['--import', 'tsx', 'src/cli.ts', 'serve', '--port', '0'], { cwd: folder });
  return {
    folder,
    url: server.url,
    async close() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, createServer } from 'vite';
import { spawnServer } from '../../online/process.ts';

/** An author's project with a game on each kind of board. Inside the checkout `gridhall` names the built package, so it needs no install. */
function makeProject() {
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(resolve('.cache/boards-'));
  cpSync('templates/game', folder, { recursive: true });
  for (const part of ['e2e/authors/boards', 'templates/draughts/src', 'templates/hex/src'])
    cpSync(part, join(folder, 'src', part), { recursive: true });
  writeFileSync(join(folder, 'src/games.ts'), "export { games } from './e2e/authors/boards/games.ts';\n");
  const config = { root: folder, cacheDir: join(folder, '.vite'), logLevel: 'error' } as const;
  return { folder, config, remove: () => rmSync(folder, { recursive: true, force: true }) };
}

/** As under `npm start`. */
export async function serveBoards() {
  const { folder, config, remove } = makeProject();
  await build(config);
  const server = await spawnServer(['--import', 'tsx', 'src/cli.ts', 'serve', '--port', '0'], {
    cwd: folder,
  });
  return { folder, url: server.url, close: () => server.stop().then(remove) };
}

/** As under `npm run dev`. */
export async function developBoards() {
  const { config, remove } = makeProject();
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0, watch: null } });
  await server.listen();
  return { url: server.resolvedUrls.local[0], close: () => server.close().then(remove) };
}

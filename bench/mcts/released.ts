// `mcts` against that of a release, on Reversi at equal time. Both play by the same rules object.
// With the release built in FOLDER: npx tsx bench/mcts/released.ts FOLDER [GAMES] [MS] [SEED]
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mctsBot } from '../../dist/lib/core/bots/mcts.js';
import { reversi } from '../../dist/lib/games/reversi/rules.js';
import { duel } from './duel.ts';

const [folder, games = '100', ms = '30', seed = 'final'] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder in which the release is built.');
const released = await import(pathToFileURL(resolve(folder, 'dist/lib/api/kit.js')).href);

await duel({
  game: reversi,
  options: reversi.presets.standard,
  bots: [() => mctsBot(reversi), () => released.mctsBot(reversi)],
  games: Number(games),
  ms: Number(ms),
  seed,
});

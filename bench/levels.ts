// The CPU time of each level's slowest move, below the top: npx tsx bench/levels.ts GAME [GAMES] [LEVEL…]
// A level plays itself in every two-seat preset. Its first move counts, when none of its code is warm.
import { levelsOf, loadBot } from '../src/catalogue/bots.ts';
import { entryNamed } from '../src/cli/io/arguments.ts';
import { botPlayer } from '../src/core/bots/bot.ts';
import type { Player } from '../src/core/match/player.ts';
import { playOut } from '../src/core/match/session.ts';
import { fastRandom } from '../src/core/rules/random.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { startMatch } from '../src/testing/play.ts';

const [id = '', games = '3', ...chosen] = process.argv.slice(2);
const entry = entryNamed(catalogue, id);
const { game } = entry;
const presets = Object.entries(game.presets).filter(([, options]) => game.seats(options) === 2);

for (const level of chosen.length > 0 ? chosen : levelsOf(entry).slice(0, -1)) {
  const player = botPlayer(game, await loadBot(entry, level), { random: fastRandom(level) });
  const times: number[] = [];
  const timed: Player = async (turn, cancelled) => {
    const before = process.cpuUsage();
    const move = await player(turn, cancelled);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return move;
  };
  for (const [preset] of presets) {
    for (let index = 0; index < Number(games); index++) {
      await playOut(startMatch(game, { preset, seed: `slowest ${index}` }), [timed, timed]);
    }
  }
  console.log(`${level}: ${Math.max(...times).toFixed(0)} ms, the slowest of ${times.length} moves`);
}

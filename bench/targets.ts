// How often each level earns one, two and three stars at a first try, and what the targets cost:
// npx tsx bench/targets.ts GAME PRESET BOARDS
import { findEntry } from '../src/catalogue/entry.ts';
import { estimate } from '../src/core/bots/statistics.ts';
import { playAlone, scoreOf } from '../src/core/puzzles/play-alone.ts';
import { starsFor } from '../src/core/puzzles/targets.ts';
import { fastRandom } from '../src/core/rules/random.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { startMatch } from '../src/testing/play.ts';

const MS_PER_MOVE = 5;
const [id = 'jewels', preset = 'classic', count = '60'] = process.argv.slice(2);
const entry = findEntry(catalogue, id);
if (!entry?.targets) throw new Error(`${id} has no targets`);
const { game, bots = {} } = entry;
const setTargets = await entry.targets();

const boards = [];
for (let board = 0; board < Number(count); board++) {
  const start = startMatch(game, { preset, seed: `targets ${board}` });
  const before = process.cpuUsage();
  const targets = await setTargets(start);
  const { user, system } = process.cpuUsage(before);
  boards.push({ start, targets, ms: (user + system) / 1000 });
}
const times = boards.map(({ ms }) => ms);
const means = [0, 1, 2].map((star) => estimate(boards.map(({ targets }) => targets[star])).mean.toFixed(0));
console.log(`${id} ${preset}, ${count} boards: targets of ${means.join(', ')} on average`);
console.log(`CPU: ${times[0].toFixed(0)} ms for the first, ${estimate(times).mean.toFixed(0)} ms on average`);

for (const [level, load] of Object.entries(bots)) {
  const stars = [];
  for (const { start, targets } of boards) {
    const thinking = { random: fastRandom(start.seed), ms: MS_PER_MOVE };
    stars.push(starsFor(start, scoreOf(await playAlone(start, await load(), thinking)), targets));
  }
  const shares = [1, 2, 3].map((least) => stars.filter((earned) => earned >= least).length / stars.length);
  console.log(level.padEnd(10), shares.map((share) => `${(share * 100).toFixed(0)}%`).join(' '));
}

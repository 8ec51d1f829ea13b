// How often does the starter win between two experts?
// npx tsx bench/vertex/starter.ts [PRESET] [GAMES] [MS] [SEED]
import { botPlayer } from '../../src/core/bots/bot.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { playOut } from '../../src/core/match/session.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { RED, YELLOW } from '../../src/games/vertex/board.ts';
import { expert } from '../../src/games/vertex/bots/expert.ts';
import { vertex } from '../../src/games/vertex/rules.ts';
import { startMatch } from '../../src/testing/play.ts';

const [preset = 'summit', games = '1600', ms = '5', seed = 'final'] = process.argv.slice(2);
const wins: number[] = [];
const lengths: number[] = [];

for (let game = 0; game < Number(games); game++) {
  const players = [RED, YELLOW].map((seat) =>
    botPlayer(vertex, expert, { random: fastRandom(`${seed} ${game} ${seat}`), ms: Number(ms) }),
  );
  const match = await playOut(startMatch(vertex, { preset, seed: `${seed} ${game}` }), players);
  wins.push(match.outcome?.winner === RED ? 100 : 0);
  lengths.push(match.depth);
}

const { mean, stderr } = estimate(wins);
console.log(`The starter wins ${mean.toFixed(1)}% ± ${stderr.toFixed(1)} of ${games} games of ${preset}.`);
console.log(`A game has ${estimate(lengths).mean.toFixed(1)} chips.`);

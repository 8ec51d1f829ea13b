import { loadavg } from 'node:os';
import type { Bot, Game } from '../../dist/lib/api/kit.js';
import { botPlayer } from '../../dist/lib/core/bots/bot.js';
import { estimateInPairs } from '../../dist/lib/core/bots/statistics.js';
import { Match } from '../../dist/lib/core/match/match.js';
import { seedFromText } from '../../dist/lib/core/match/seed.js';
import { playOut } from '../../dist/lib/core/match/session.js';
import { fastRandom } from '../../dist/lib/core/rules/random.js';

export interface Duel {
  readonly game: Game;
  readonly options: object;
  /** Each makes a new bot for each game. */
  readonly bots: readonly [() => Bot, () => Bot];
  readonly games: number;
  readonly ms: number;
  readonly seed: string;
}

// The bots' clock is this process's CPU time, so that a busy machine takes no thought from either.
performance.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
};

/** Plays each deal from both seats, and prints the first bot's share of the points so far. */
export async function duel({ game, options, bots, games, ms, seed }: Duel): Promise<void> {
  const results: number[] = [];
  const efforts = bots.map(() => ({ moves: 0, ms: 0 }));
  for (let index = 0; index < games; index++) {
    const players = bots.map((make, place) => {
      const player = botPlayer(game, make(), { random: fastRandom(`${seed}/${index}/${place}`), ms });
      return async (turn, cancelled) => {
        const before = performance.now();
        const move = await player(turn, cancelled);
        efforts[place].ms += performance.now() - before;
        efforts[place].moves++;
        return move;
      };
    });
    const start = Match.start(game, options, seedFromText(`${seed}/${index >> 1}`));
    const { winner } = (await playOut(start, index % 2 === 0 ? players : players.toReversed())).outcome;
    results.push(winner === null ? 0.5 : Number(winner === index % 2));
    if (results.length % 10 !== 0 && results.length < games) continue;
    const { mean, stderr } = estimateInPairs(results);
    const times = efforts.map((effort) => (effort.ms / effort.moves).toFixed(1)).join(' and ');
    console.log(
      `${(100 * mean).toFixed(1)}% ± ${(100 * stderr).toFixed(1)} of ${results.length} games; ${times} ms of CPU a move; load ${loadavg()[0].toFixed(1)}`,
    );
  }
}

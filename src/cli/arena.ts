import type { Command } from 'commander';
import { botNames, loadBot } from '../catalogue/bots.ts';
import type { GameEntry } from '../catalogue/entry.ts';
import { Match } from '../core/match.ts';
import { botPlayer, type Player, playOut } from '../core/player.ts';
import { fastRandom } from '../core/random.ts';
import { itemAt } from '../core/result.ts';
import { type Seed, seedFromText } from '../core/seed.ts';
import { estimate } from '../core/statistics.ts';
import { entryNamed, millisecondsFlag, presetOptions, wholeNumberFlag } from './arguments.ts';
import { BAD_USAGE, Failure } from './failure.ts';
import { printRow, progressBar } from './output.ts';
import type { Installation } from './program.ts';

interface ArenaFlags {
  readonly games: number;
  readonly preset?: string;
  readonly seed: string;
  readonly ms?: number;
  readonly json?: boolean;
}

export function addArena(program: Command, { catalogue }: Installation): void {
  program
    .command('arena')
    .description('play bots against each other, or measure one alone')
    .argument('<game>')
    .argument('<bot>')
    .argument('[opponent]')
    .option('--games <n>', 'how many games to play', wholeNumberFlag(1, 10_000_000), 100)
    .option('--preset <name>', 'the rules to play by')
    .option('--seed <text>', 'the same seed deals the same games', '1')
    .option('--ms <n>', 'milliseconds for each move', millisecondsFlag)
    .option('--json', 'print one JSON object')
    .action((game: string, bot: string, opponent: string | undefined, flags: ArenaFlags) =>
      runArena(entryNamed(catalogue, game), opponent ? [bot, opponent] : [bot], flags),
    );
}

async function runArena(entry: GameEntry, names: string[], flags: ArenaFlags): Promise<void> {
  const options = presetOptions(entry, flags.preset);
  const unknown = names.find((name) => !botNames(entry).includes(name));
  if (unknown)
    throw new Failure(`There is no bot “${unknown}”. Choose from ${botNames(entry).join(', ')}.`, BAD_USAGE);
  if (names.length !== entry.game.seats(options) && !(names.length === 1 && entry.soloTrial)) {
    throw new Failure(
      `These rules take ${entry.game.seats(options) === 1 ? 'one bot' : 'two bots'}.`,
      BAD_USAGE,
    );
  }
  const bots = await Promise.all(names.map((name) => loadBot(entry, name)));
  const progress = progressBar(flags.games);
  const results: number[] = [];
  for (let index = 0; index < flags.games; index++) {
    const players = bots.map((bot, place) =>
      botPlayer(entry.game, bot, { random: fastRandom(`${flags.seed}/${index}/bot ${place}`), ms: flags.ms }),
    );
    const seed = seedFromText(`${flags.seed}/${index}`);
    results.push(
      await (players.length === 1
        ? playAlone(entry, options, seed, players)
        : playPair(entry, options, seed, players, index % 2)),
    );
    progress.advance();
  }
  progress.finish();
  const { games, json } = flags;
  const { mean, stderr } = estimate(results);
  if (names.length === 1) {
    printRow(
      json,
      { games, mean, stderr },
      `${names[0]}: ${mean.toFixed(2)} ± ${stderr.toFixed(2)} over ${games} games`,
    );
    return;
  }
  const tally = (points: number): number => results.filter((result) => result === points).length;
  printRow(
    json,
    { games, wins: [tally(1), tally(0)], draws: tally(0.5), stderr },
    `${names[0]} ${tally(1)}, ${names[1]} ${tally(0)}, drawn ${tally(0.5)}: ${(100 * mean).toFixed(1)}% ± ${(100 * stderr).toFixed(1)}`,
  );
}

async function playAlone(entry: GameEntry, options: object, seed: Seed, players: Player[]): Promise<number> {
  if (entry.game.seats(options) > 1 && entry.soloTrial)
    return (await entry.soloTrial())(itemAt(players, 0), options, seed);
  const match = await playOut(Match.start(entry.game, options, seed), players);
  return entry.game.scores(match.view(0))[0] ?? 0;
}

/** The first bot's points. */
async function playPair(
  entry: GameEntry,
  options: object,
  seed: Seed,
  players: Player[],
  firstBotSeat: number,
): Promise<number> {
  const match = await playOut(
    Match.start(entry.game, options, seed),
    firstBotSeat === 0 ? players : players.toReversed(),
  );
  const winner = match.outcome?.winner ?? null;
  return winner === null ? 0.5 : Number(winner === firstBotSeat);
}

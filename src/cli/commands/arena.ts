import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import type { GameEntry } from '../../catalogue/entry.ts';
import { openFiles } from '../../catalogue/open-files.ts';
import type { FoundGame } from '../../core/files/file-formats.ts';
import { fastRandom, shuffled } from '../../core/rules/random.ts';
import { Tally } from '../arena/report.ts';
import { type ArenaSettings, localRunner, type Runner } from '../arena/runner.ts';
import { addArenaWorker, workerRunner } from '../arena/workers.ts';
import { checkBotName, DEFAULT_PATIENCE_SECONDS } from '../bots/bot-names.ts';
import {
  entryNamed,
  millisecondsFlag,
  optionsFlag,
  presetOptions,
  wholeNumberFlag,
} from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import { readInput } from '../io/input.ts';
import { progressBar } from '../io/output.ts';
import type { Installation } from './installation.ts';

interface ArenaFlags {
  readonly games: number;
  readonly preset?: string;
  readonly options?: object;
  readonly seed: string;
  readonly ms?: number;
  readonly openings?: string;
  readonly jobs?: number;
  readonly patience: number;
  readonly json?: boolean;
}

export function addArena(program: Command, { catalogue }: Installation): void {
  program
    .command('arena')
    .description('play bots against each other, or measure one alone')
    .argument('<game>', catalogue.map(({ game }) => game.id).join(', '))
    .argument('<bot>', 'a level, random, mcts, ./FILE.js, gtp:COMMAND or nboard[@DEPTH]:COMMAND')
    .argument('[opponent]', 'another bot')
    .option('--games <n>', 'how many games to play', wholeNumberFlag(1, 10_000_000), 100)
    .option('--preset <name>', 'the rules to play by')
    .option('--options <json>', 'changes to the preset, such as a handicap', optionsFlag)
    .option('--seed <text>', 'the same seed deals the same games', '1')
    .option('--ms <n>', 'milliseconds for each move of a level or a file', millisecondsFlag)
    .addOption(
      new Option('--openings <file>', 'start from these games, each played from both seats').conflicts([
        'preset',
        'options',
      ]),
    )
    .option('--jobs <n>', 'games played at once (default: one for each core)', wholeNumberFlag(1, 256))
    .option(
      '--patience <seconds>',
      'how long an engine or a bot file may take to answer',
      wholeNumberFlag(1, 86_400),
      DEFAULT_PATIENCE_SECONDS,
    )
    .option('--json', 'print one JSON object')
    .action((game: string, bot: string, opponent: string | undefined, flags: ArenaFlags) =>
      runArena(entryNamed(catalogue, game), opponent === undefined ? [bot] : [bot, opponent], flags),
    );
  addArenaWorker(program, catalogue);
}

async function runArena(entry: GameEntry, bots: string[], flags: ArenaFlags): Promise<void> {
  const { games, seed, ms, patience, jobs = availableParallelism() } = flags;
  const options = presetOptions(entry, flags.preset, flags.options);
  for (const name of bots) await checkBotName(entry, name);
  const seats = entry.game.seats(options);
  if (bots.length !== seats && !(bots.length === 1 && entry.soloTrial && !flags.openings)) {
    throw new Failure(`These rules take ${seats === 1 ? 'one bot' : 'two bots'}.`, BAD_USAGE);
  }
  const openings = flags.openings
    ? shuffled(await readOpenings(entry, flags.openings), fastRandom(seed))
    : [];

  const settings: ArenaSettings = { game: entry.game.id, bots, options, seed, ms, patience };
  const workers = Math.min(jobs, games);
  const runners =
    workers === 1
      ? [await localRunner(entry, settings)]
      : Array.from({ length: workers }, () => workerRunner(settings));
  const tally = new Tally(bots, games);
  const progress = progressBar(games);
  let next = 0;
  const keepBusy = async ({ play }: Runner): Promise<void> => {
    while (next < games) {
      const index = next++;
      const opening = openings[Math.floor(index / bots.length) % openings.length]?.record();
      tally.add(index, await play({ index, opening }));
      progress.advance();
    }
  };
  try {
    await Promise.all(runners.map(keepBusy));
  } finally {
    progress.finish();
    for (const runner of runners) runner.stop();
  }
  tally.print(flags.json);
}

async function readOpenings(entry: GameEntry, path: string): Promise<FoundGame[]> {
  const openings: FoundGame[] = [];
  for await (const finding of openFiles([entry], [await readInput(path)], 'en')) {
    if (!finding.ok) throw new Failure(`${finding.file}: ${finding.refusal}`);
    if (finding.value.over) {
      throw new Failure(`${finding.file}: Game ${openings.length + 1} is over, so it cannot be an opening.`);
    }
    if (entry.earlier?.length && finding.value.record().rules !== entry.game.version) {
      throw new Failure(
        `${finding.file}: Game ${openings.length + 1} follows earlier rules, and bots play the latest.`,
      );
    }
    openings.push(finding.value);
  }
  return openings;
}

import { resolve } from 'node:path';
import type { Command } from 'commander';
import { levelsOf } from '../../catalogue/bots.ts';
import type { GameEntry } from '../../catalogue/entry.ts';
import { sum } from '../../core/rules/numbers.ts';
import { entryNamed, presetOptions, wholeNumberFlag } from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';
import { printError, printRow } from '../io/output.ts';
import { readRatings, readResults, writeData } from '../rating/files.ts';
import { type Plan, playPlan } from '../rating/plan.ts';
import { withError } from '../rating/report.ts';
import { type Deals, ratingsFrom, shareOf } from '../rating/results.ts';
import type { Installation } from './installation.ts';

/** With fewer games than this, a level often comes out below a weaker one. */
const FEWEST_TELLING = 20;

interface RateFlags {
  readonly preset?: string;
  readonly games: number;
  readonly out?: string;
  readonly results?: string;
  readonly json?: boolean;
}

export function addRate(program: Command, { catalogue }: Installation): void {
  program
    .command('rate')
    .description("play a game's levels against each other, and fit their ratings")
    .argument('<game>', catalogue.map(({ game }) => game.id).join(', '))
    .argument('[levels...]', 'play only these against the level below, and take the rest from --results')
    .option('--preset <name>', 'the rules to play by (default: the first for two seats)')
    .option('--games <n>', 'games of each level against the one below', wholeNumberFlag(2, 1_000_000), 40)
    .option('--out <file>', "write the ratings here, for the entry's `ratings`")
    .option('--results <file>', 'keep the results here, and play only the games that it lacks')
    .option('--json', 'print one JSON object a line')
    .action((game: string, levels: string[], flags: RateFlags) =>
      rate(entryNamed(catalogue, game), levels, flags),
    );
}

function presetForTwo(entry: GameEntry, named: string | undefined): string {
  const { game } = entry;
  const preset = (named === undefined ? Object.keys(game.presets) : [named]).find(
    (name) => game.seats(presetOptions(entry, name)) === 2,
  );
  if (preset === undefined) throw new Failure('Only a preset for two seats can be rated.', BAD_USAGE);
  return preset;
}

async function rate(entry: GameEntry, chosen: readonly string[], flags: RateFlags): Promise<void> {
  const { out, results: kept } = flags;
  const preset = presetForTwo(entry, flags.preset);
  const levels = levelsOf(entry);
  if (levels.length < 2)
    throw new Failure(`${entry.game.id} needs two levels or more to be rated.`, BAD_USAGE);
  const unknown = chosen.find((level) => !levels.includes(level));
  if (unknown !== undefined)
    throw new Failure(`There is no level “${unknown}”. Choose from ${levels.join(', ')}.`, BAD_USAGE);
  if (out && kept && resolve(out) === resolve(kept))
    throw new Failure('Give --out and --results a file each.', BAD_USAGE);

  let results = kept ? readResults(kept) : {};
  const dealsOf = (level: string): Deals | undefined =>
    results[preset]?.[`${level} ${levels[levels.indexOf(level) - 1]}`];
  const unplayed = levels
    .slice(1)
    .find((level) => chosen.length > 0 && !chosen.includes(level) && !dealsOf(level));
  if (unplayed)
    throw new Failure(`${unplayed} has no results yet. Name it too, or name no level.`, BAD_USAGE);
  const others = out ? readRatings(out) : {};
  // A file that cannot be written is better found now than after the games.
  if (out) writeData(out, others);

  const plan: Plan = {
    presets: [preset],
    trivial: {},
    games: { below: flags.games, twoBelow: 0, trivial: 0 },
  };
  for await (results of playPlan(entry, plan, results, chosen)) if (kept) writeData(kept, results);
  const ratings = ratingsFrom({ [preset]: results[preset] ?? {} }, levels);
  if (out) writeData(out, { ...others, ...ratings });

  const width = Math.max(...levels.map((level) => level.length));
  for (const level of levels) {
    const [rating, deals] = [ratings[preset]?.[level], dealsOf(level)];
    const share = deals && shareOf(deals);
    const score = share && { score: share.mean, stderr: share.stderr, games: 2 * sum(deals) };
    const line = `${level.padEnd(width)}  ${String(rating).padStart(4)}  ${withError(deals)}`;
    printRow(flags.json, { level, rating, ...score }, line.trimEnd());
  }
  if (levels.slice(1).some((level) => 2 * sum(dealsOf(level) ?? []) < FEWEST_TELLING))
    printError(`Some ratings rest on fewer than ${FEWEST_TELLING} games, and may be far out. Raise --games.`);
}

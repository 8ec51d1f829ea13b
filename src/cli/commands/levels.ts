import type { Command } from 'commander';
import { levelRatings, levelsOf } from '../../catalogue/bots.ts';
import type { GameEntry } from '../../catalogue/entry.ts';
import { entryNamed, presetOptions } from '../io/arguments.ts';
import { printRow } from '../io/output.ts';
import type { Installation } from './installation.ts';

interface LevelsFlags {
  readonly preset?: string;
  readonly json?: boolean;
}

export function addLevels(program: Command, { catalogue }: Installation): void {
  program
    .command('levels')
    .description('list the levels of a game, weakest first, with their ratings')
    .argument('<game>', catalogue.map(({ game }) => game.id).join(', '))
    .option('--preset <name>', 'the rules that the ratings are for')
    .option('--json', 'print one JSON object a line')
    .action((game: string, flags: LevelsFlags) => printLevels(entryNamed(catalogue, game), flags));
}

async function printLevels(entry: GameEntry, { preset, json }: LevelsFlags): Promise<void> {
  const ratings = await levelRatings(entry, presetOptions(entry, preset));
  const levels = levelsOf(entry);
  const width = Math.max(...levels.map((level) => level.length));
  for (const level of levels) {
    const rating = ratings?.[level];
    const line = rating === undefined ? level : `${level.padEnd(width)}  ${String(rating).padStart(4)}`;
    printRow(json, { level, rating }, line);
  }
}

import type { Command } from 'commander';
import type { GameEntry } from '../../catalogue/entry.ts';
import { numberedLines } from '../../core/files/lines.ts';
import { decodeText } from '../../core/files/text-file.ts';
import type { Helper } from '../../core/workers/helper.ts';
import { entryNamed, millisecondsFlag } from '../io/arguments.ts';
import { Failure } from '../io/failure.ts';
import { readInput } from '../io/input.ts';
import { drained, printBadRow, printRow, progressBar } from '../io/output.ts';
import type { Installation } from './installation.ts';
import { threadsOption, withHelpers } from './threads.ts';

interface SolveFlags {
  readonly ms?: number;
  readonly threads: number;
  readonly json?: boolean;
}

export function addSolve(program: Command, { catalogue, dealer }: Installation): void {
  const solvable = catalogue.filter((entry) => entry.solver);
  program
    .command('solve')
    .description('solve each position of a file')
    .argument('<game>', solvable.map(({ game }) => game.id).join(', '))
    .argument('<file>', 'the positions, or - for standard input')
    .option('--ms <n>', 'milliseconds for each position, where the search is not exact', millisecondsFlag)
    .addOption(threadsOption(1))
    .option('--json', 'print one JSON object a line')
    .action((game: string, path: string, flags: SolveFlags) => {
      const entry = entryNamed(solvable, game);
      return withHelpers(dealer, flags.threads, entry.game, (helpers) =>
        solveFile(entry, path, flags, helpers),
      );
    });
}

async function solveFile(
  entry: GameEntry,
  path: string,
  { ms, json }: SolveFlags,
  helpers: readonly Helper[],
): Promise<void> {
  const solver = await entry.solver?.();
  const { name, bytes } = await readInput(path);
  const text = decodeText(bytes);
  // Only the solver knows where its problems start, so progress is told in lines.
  const progress = progressBar(lineCount(text));
  let foundAny = false;
  progress.show(0);
  for await (const solution of solver?.solve(text, { ms, bytes, helpers }) ?? []) {
    const { line } = solution;
    foundAny = true;
    progress.finish();
    if ('error' in solution) printBadRow(json, `${name}, line ${line}: ${solution.error}`, { line });
    else printRow(json, { line, ...solution.fields }, `Line ${line}: ${solution.summary}`);
    await drained();
    progress.show(line);
  }
  progress.finish();
  if (!foundAny) throw new Failure(`${name}: This file holds no position.`);
}

function lineCount(text: string): number {
  let count = 1;
  for (const { line } of numberedLines(text)) count = line;
  return count;
}

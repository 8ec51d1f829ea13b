import type { Command } from 'commander';
import { decodeText } from '../core/text-file.ts';
import { entryNamed, millisecondsFlag } from './arguments.ts';
import { Failure } from './failure.ts';
import { readInput } from './input.ts';
import { printBadRow, printRow } from './output.ts';
import type { Installation } from './program.ts';

export function addSolve(program: Command, { catalogue }: Installation): void {
  const solvable = catalogue.filter((entry) => entry.solver);
  program
    .command('solve')
    .description('solve each position of a file')
    .argument('<game>', solvable.map(({ game }) => game.id).join(', '))
    .argument('<file>', 'the positions, or - for standard input')
    .option('--ms <n>', 'milliseconds for each position, where the search is not exact', millisecondsFlag)
    .option('--json', 'print one JSON object a line')
    .action(async (game: string, path: string, { ms, json }: { ms?: number; json?: boolean }) => {
      const solver = await entryNamed(solvable, game).solver?.();
      const { name, bytes } = await readInput(path);
      let count = 0;
      for await (const solution of solver?.solve(decodeText(bytes), { ms }) ?? []) {
        const { line } = solution;
        count++;
        if ('error' in solution) printBadRow(json, `${name}, line ${line}: ${solution.error}`, { line });
        else printRow(json, { line, ...solution.fields }, `Line ${line}: ${solution.summary}`);
      }
      if (count === 0) throw new Failure(`${name}: This file holds no position.`);
    });
}

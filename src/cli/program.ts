import { Command, CommanderError } from 'commander';
import { addArena } from './commands/arena.ts';
import { addBackup } from './commands/backup.ts';
import { addClubs } from './commands/clubs.ts';
import { addEngine } from './commands/engine.ts';
import type { Installation } from './commands/installation.ts';
import { addLevels } from './commands/levels.ts';
import { addNew } from './commands/new.ts';
import { addPlay } from './commands/play.ts';
import { addPuzzles } from './commands/puzzles.ts';
import { addRate } from './commands/rate.ts';
import { addReplay } from './commands/replay.ts';
import { addReview } from './commands/review.ts';
import { addServe } from './commands/serve.ts';
import { addSolve } from './commands/solve.ts';
import { BAD_USAGE, Failure } from './io/failure.ts';
import { printError, stopOnBrokenOutput } from './io/output.ts';

export async function runCommandLine(
  installation: Installation,
  argv: readonly string[] = process.argv,
): Promise<void> {
  const program = new Command('gridhall')
    .description('Classic grid games, on one small kit.')
    .exitOverride()
    .configureOutput({ outputError: (message) => printError(message.replace(/^error: /, '').trim()) });
  for (const addCommand of [
    addServe,
    addPlay,
    addReplay,
    addReview,
    addLevels,
    addRate,
    addPuzzles,
    addArena,
    addSolve,
    addEngine,
    addClubs,
    addBackup,
    addNew,
  ])
    addCommand(program, installation);

  if (installation.version) program.version(installation.version);

  let isServing = false;
  // A log that cannot be written, as on a full disk, must not stop the games.
  program.hook('preAction', (_, command) => {
    isServing = command.name() === 'serve';
  });
  for (const stream of [process.stdout, process.stderr])
    stream.on('error', (error) => isServing || stopOnBrokenOutput(stream, error));

  try {
    checkCommandName(program, argv[2]);
    await program.parseAsync(argv);
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    } else if (error instanceof Failure) {
      printError(error.message);
      process.exitCode = error.exitCode;
    } else {
      throw error;
    }
  }
}

/** Otherwise a mistyped command would be taken for an argument of the default one. */
function checkCommandName(program: Command, name: string | undefined): void {
  const known = program
    .createHelp()
    .visibleCommands(program)
    .map((command) => command.name());
  if (
    !name ||
    name.startsWith('-') ||
    name === 'help' ||
    program.commands.some((command) => command.name() === name)
  )
    return;
  throw new Failure(`There is no command “${name}”. Choose from ${known.join(', ')}.`, BAD_USAGE);
}

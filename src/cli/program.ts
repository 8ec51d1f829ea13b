import { Command, CommanderError } from 'commander';
import type { Catalogue } from '../catalogue/entry.ts';
import { addArena } from './arena.ts';
import { addBackup } from './backup.ts';
import { addEngine } from './engine.ts';
import { BAD_USAGE, Failure } from './failure.ts';
import { printError } from './output.ts';
import { addPlay } from './play.ts';
import { addReplay } from './replay.ts';
import { addReview } from './review.ts';
import { addServe } from './serve.ts';
import { addSolve } from './solve.ts';

/** What an entry file hands to the command line. */
export interface Installation {
  readonly catalogue: Catalogue;
  /** The folder of the built page. */
  readonly webRoot: string;
  /** A module that calls `serveDeals` with the catalogue, run as a thread. */
  readonly dealer?: URL | undefined;
}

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
    addArena,
    addSolve,
    addEngine,
    addBackup,
  ])
    addCommand(program, installation);

  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
    process.exit();
  });

  try {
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

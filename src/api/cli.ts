// `gridhall/cli`: every command, for one's own games.
import { runCommandLine as run } from '../cli/program.ts';
import { distinct } from './distinct.ts';
import type { GameEntry } from './entry.ts';

/**
 * Runs the command in `process.argv` for a list of games: `serve`, `play`, `arena` and the rest.
 * `webRoot` is the folder of the built page.
 */
export function runCommandLine(
  games: readonly GameEntry[],
  { webRoot }: { readonly webRoot: string },
): Promise<void> {
  return run({ catalogue: distinct(games), webRoot });
}

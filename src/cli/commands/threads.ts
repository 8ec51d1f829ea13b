import { Option } from 'commander';
import { helpersFor } from '../../catalogue/answers.ts';
import type { BotRequest } from '../../catalogue/questions.ts';
import type { Game } from '../../core/rules/game.ts';
import type { WorkerClient } from '../../core/workers/client.ts';
import type { Helper } from '../../core/workers/helper.ts';
import { threadClient } from '../../server/dealing/thread.ts';
import { wholeNumberFlag } from '../io/arguments.ts';
import { BAD_USAGE, Failure } from '../io/failure.ts';

const MOST_THREADS = 64;

export function threadsOption(usual: number): Option {
  return new Option('--threads <n>', 'how many cores to use')
    .argParser(wholeNumberFlag(1, MOST_THREADS))
    .default(Math.min(usual, MOST_THREADS));
}

/** Lends a task some threads that answer for the catalogue's games, and ends them after it. */
export async function withThreads(
  entry: URL | undefined,
  count: number,
  task: (threads: readonly WorkerClient<BotRequest>[]) => Promise<void>,
): Promise<void> {
  if (count === 0) return task([]);
  if (!entry) throw new Failure('Only a built program can use more than one thread.', BAD_USAGE);
  const threads = Array.from({ length: count }, () => threadClient<BotRequest>(entry));
  try {
    for (const thread of threads) thread.prepare();
    await task(threads);
  } finally {
    for (const thread of threads) thread.stop();
  }
}

/** The same, with the threads as helpers of one game's searches. This thread counts as one of `threads`. */
export function withHelpers(
  entry: URL | undefined,
  threads: number,
  { id, version }: Game,
  task: (helpers: readonly Helper[]) => Promise<void>,
): Promise<void> {
  return withThreads(entry, threads - 1, (others) => task(helpersFor({ game: id, rules: version }, others)));
}

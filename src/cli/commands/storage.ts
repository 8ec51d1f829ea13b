import { type Command, Option } from 'commander';
import { counted } from '../../core/wording/english.ts';
import type { Contents } from '../../server/store/store.ts';
import { Failure } from '../io/failure.ts';

/** The flags that say where matches are kept. */
export function withStorageFlags(command: Command): Command {
  return command
    .option('--data <folder>', 'where matches and clubs are kept', 'gridhall-data')
    .addOption(new Option('--database-url <url>', 'keep them in PostgreSQL instead').env('DATABASE_URL'));
}

export function contentsText({ matches, clubs }: Contents): string {
  return counted(matches, 'match', 'matches') + (clubs > 0 ? ` and ${counted(clubs, 'club', 'clubs')}` : '');
}

/** A database that cannot be used is the host's to mend, so it gets one line and no stack trace. */
export async function explainStoreFailure(error: unknown): Promise<never> {
  const { StoreFailure } = await import('../../server/store/store.ts');
  throw error instanceof StoreFailure ? new Failure(error.message) : error;
}

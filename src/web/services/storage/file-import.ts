import { signal } from '@preact/signals';
import { openRecord } from '../../../catalogue/versions.ts';
import type { FoundGame } from '../../../core/files/file-formats.ts';
import { unwrap } from '../../../core/rules/result.ts';
import type { AppContext } from '../app-context.ts';
import { keepMatch } from './keep-match.ts';

export interface FileImport {
  readonly games: readonly FoundGame[];
  readonly problems: readonly string[];
  readonly reading: boolean;
}

/** The files last opened. It outlives the screen, so that Back from one of their games returns to the list. */
export const fileImport = signal<FileImport | undefined>(undefined);

/** How far an export has been read in. */
export const restoring = signal<{ readonly done: number; readonly games: number } | undefined>(undefined);

export async function keepFound({ catalogue }: AppContext, found: FoundGame): Promise<string> {
  const { match, record } = unwrap(openRecord(catalogue, found.record()));
  return keepMatch(match, record);
}

let latest = new AbortController();

export function closeImport(): void {
  latest.abort();
  fileImport.value = undefined;
}

/** Gives the signal that a later import, or closing, aborts. */
export function beginImport(): AbortSignal {
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { OpenedFile } from '../../core/files/file-formats.ts';
import { MAX_FILE_BYTES } from '../../core/files/file-formats.ts';
import { kitText } from '../../core/wording/kit-text.ts';
import { type Language, translate } from '../../core/wording/translations.ts';
import { terminalMessages } from '../../messages/compiled/index.ts';
import { Failure } from './failure.ts';

/** Whether an argument was copied from a browser's address bar. */
export function isAddress(argument: string): boolean {
  return /^https?:\/\/|#\/online\//i.test(argument);
}

/** Reads a file, or standard input for `-`, refusing at once what is over the size limit. */
export async function readInput(path: string, language: Language = 'en'): Promise<OpenedFile> {
  const name = path === '-' ? 'standard input' : path;
  const [{ refusals }, { file }] = await Promise.all([
    translate(kitText, language),
    translate(terminalMessages, language),
  ]);
  const checkSize = (size: number): void => {
    if (size <= MAX_FILE_BYTES) return;
    throw new Error(refusals['file-too-large']({ code: 'file-too-large', limit: MAX_FILE_BYTES }));
  };
  try {
    if (path !== '-') checkSize((await stat(path)).size);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
    return { name, bytes: Buffer.concat(chunks) };
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const causes: Record<string, string> = {
      ENOENT: file.missing,
      EISDIR: file.folder,
      EACCES: file.forbidden,
    };
    throw new Failure(`${name}: ${causes[code] ?? message}`);
  }
}

/** As `readInput`, and also takes the link of a finished online match. */
export async function readGames(path: string, language: Language): Promise<OpenedFile> {
  if (!isAddress(path)) return readInput(path, language);
  const { fetchRecord } = await import('./linked-record.ts');
  return fetchRecord(path, language);
}

export async function readInputs(paths: readonly string[], language: Language): Promise<OpenedFile[]> {
  const files: OpenedFile[] = [];
  for (const path of new Set(paths)) files.push(await readGames(path, language));
  return files;
}

import type { CellRefusal } from './grid.ts';
import type { MatchRefusal } from './match.ts';
import { inEveryLanguage, type Messages, type Translations } from './messages.ts';
import type { OptionsRefusal } from './options.ts';
import type { RecordRefusal } from './record.ts';
import type { FileRefusal } from './text-file.ts';

export type KitRefusal = CellRefusal | MatchRefusal | OptionsRefusal | RecordRefusal | FileRefusal;

/** The wording that all games share. */
export interface KitText {
  readonly refusals: Messages<KitRefusal>;
  /** Says which game of a file a sentence is about. */
  inGame(number: number, sentence: string): string;
}

export const kitText: Translations<KitText> = inEveryLanguage({
  en: async () => (await import('./text/en.ts')).en,
  fr: async () => (await import('./text/fr.ts')).fr,
});

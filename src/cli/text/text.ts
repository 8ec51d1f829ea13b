import type { Language } from '../../core/messages.ts';
import { en } from './en.ts';
import { fr } from './fr.ts';

/** What the commands for players say. Help and usage errors are in English, as flags are. */
export interface CommandText {
  /** One line of `replay`. */
  replayed(game: { number: number; title: string; result: string; over: boolean; notes: string }): string;
}

export const commandText: Readonly<Record<Language, CommandText>> = { en, fr };

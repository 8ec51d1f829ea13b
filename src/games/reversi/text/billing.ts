import type { Billing } from '../../../core/game-text.ts';
import type { Language } from '../../../core/messages.ts';

export const billing: Record<Language, Billing> = {
  en: { title: 'Reversi', tagline: 'Outflank, flip, and hold the corners.' },
  fr: { title: 'Reversi', tagline: 'Encadrez, retournez, tenez les coins.' },
};

import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { inEveryLanguage } from '../../core/messages.ts';
import { clearOut } from './rules.ts';

export const clearOutEntry: GameEntry = defineEntry({
  game: clearOut,
  text: inEveryLanguage({
    en: async () => (await import('./text/en.ts')).en,
    fr: async () => (await import('./text/fr.ts')).fr,
  }),
  textBoard: async () => (await import('./text-board.ts')).textBoard,
  bots: {
    beginner: async () => (await import('./bots/simple.ts')).beginner,
    casual: async () => (await import('./bots/simple.ts')).casual,
  },
});

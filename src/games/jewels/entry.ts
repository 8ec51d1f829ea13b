import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { inEveryLanguage } from '../../core/messages.ts';
import { levels } from './bots/levels.ts';
import { jewels } from './rules.ts';

export const jewelsEntry: GameEntry = defineEntry({
  game: jewels,
  text: inEveryLanguage({
    en: async () => (await import('./text/en.ts')).en,
    fr: async () => (await import('./text/fr.ts')).fr,
  }),
  bots: levels,
});

import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { inEveryLanguage } from '../../core/messages.ts';
import { levels } from './bots/levels.ts';
import { reversi } from './rules.ts';

export const reversiEntry: GameEntry = defineEntry({
  game: reversi,
  text: inEveryLanguage({
    en: async () => (await import('./text/en.ts')).en,
    fr: async () => (await import('./text/fr.ts')).fr,
  }),
  picture: async () => (await import('./screen/picture.tsx')).Picture,
  screen: async () => (await import('./screen/screen.tsx')).screen,
  bots: levels,
});

import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { inEveryLanguage } from '../../core/messages.ts';
import { levels } from './bots/levels.ts';
import { reversi } from './rules.ts';
import { billing } from './text/billing.ts';

export const reversiEntry: GameEntry = defineEntry({
  game: reversi,
  billing,
  text: inEveryLanguage({
    en: async () => (await import('./text/en.ts')).en,
    fr: async () => (await import('./text/fr.ts')).fr,
  }),
  picture: async () => (await import('./screen/picture.tsx')).Picture,
  screen: async () => (await import('./screen/screen.tsx')).screen,
  textBoard: async () => (await import('./text-board.ts')).textBoard,
  lesson: inEveryLanguage({
    en: async () => (await import('./lesson/en.ts')).en,
    fr: async () => (await import('./lesson/fr.ts')).fr,
  }),
  bots: levels,
  coach: {
    load: async () => (await import('./coach/coach.ts')).coach,
    text: inEveryLanguage({
      en: async () => (await import('./coach/en.ts')).en,
      fr: async () => (await import('./coach/fr.ts')).fr,
    }),
  },
  formats: async () => (await import('./formats/formats.ts')).formats,
  solver: async () => (await import('./solver.ts')).solver,
  protocols: async () => (await import('./protocols/protocols.ts')).protocols,
});

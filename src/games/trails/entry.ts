import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { inEveryLanguage } from '../../core/messages.ts';
import { trails } from './rules.ts';
import { billing } from './text/billing.ts';

export const trailsEntry: GameEntry = defineEntry({
  game: trails,
  billing,
  text: inEveryLanguage({
    en: async () => (await import('./text/en.ts')).en,
    fr: async () => (await import('./text/fr.ts')).fr,
  }),
  picture: async () => (await import('./screen/picture.tsx')).Picture,
  screen: async () => (await import('./screen/screen.tsx')).screen,
  lesson: inEveryLanguage({
    en: async () => (await import('./lesson/en.ts')).en,
    fr: async () => (await import('./lesson/fr.ts')).fr,
  }),
  textBoard: async () => (await import('./text-board.ts')).textBoard,
  bots: {
    beginner: async () => (await import('./bots/runners.ts')).beginner,
    casual: async () => (await import('./bots/runners.ts')).casual,
    expert: async () => (await import('./bots/runners.ts')).expert,
  },
  coach: {
    load: async () => (await import('./coach/coach.ts')).coach,
    text: inEveryLanguage({
      en: async () => (await import('./coach/en.ts')).en,
      fr: async () => (await import('./coach/fr.ts')).fr,
    }),
  },
});

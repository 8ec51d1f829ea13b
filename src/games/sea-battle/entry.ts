import { defineEntry, type GameEntry } from '../../catalogue/entry.ts';
import { seaBattle } from './rules.ts';

export const seaBattleEntry: GameEntry = defineEntry({
  game: seaBattle,
  text: { en: async () => (await import('./text/en.ts')).en },
  bots: {
    beginner: async () => (await import('./bots/beginner.ts')).beginner,
  },
  soloTrial: async () => (await import('./solo-trial.ts')).soloTrial,
});

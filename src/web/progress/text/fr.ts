import type { ProgressText } from './text.ts';

export const fr: ProgressText = {
  finished: 'Parties terminées',
  streak: 'Jours d’affilée',
  longestStreak: 'Plus longue série',
  opponent: 'Contre',
  friends: 'Amis',
  columns: { won: 'Gagnées', assisted: 'Avec aide', drawn: 'Nulles', lost: 'Perdues' },
  best: (variant) => `Record, ${variant}`,
  accuracy: 'Précision : % de bons coups, par partie',
  noAccuracy: 'Analysez une partie pour commencer votre courbe de précision.',
  nextLevel: (level) => `Niveau ${level}`,
  empty: 'Terminez une partie, et vos résultats s’afficheront ici.',
  note: 'Tout ceci est calculé d’après vos parties. Exportez-les pour le retrouver sur un autre appareil.',
};

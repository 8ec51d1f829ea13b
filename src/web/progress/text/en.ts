export const en = {
  finished: 'Games finished',
  streak: 'Daily streak',
  longestStreak: 'Longest streak',
  opponent: 'Against',
  friends: 'Friends',
  columns: { won: 'Won', assisted: 'With help', drawn: 'Drawn', lost: 'Lost' },
  best: (variant: string): string => `Best, ${variant}`,
  accuracy: 'Accuracy: % of good or best moves, by game',
  noAccuracy: 'Review a game to start your accuracy chart.',
  nextLevel: (level: string): string => `Try ${level}`,
  empty: 'Finish a game, and your results will show here.',
  note: 'All this is worked out from your saved games. Export them to take it to another device.',
};

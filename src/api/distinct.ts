import type { GameEntry } from './entry.ts';

/** The list as it is, unless two games share an id: the second could never be opened. */
export function distinct(games: readonly GameEntry[]): readonly GameEntry[] {
  const ids = games.map(({ game }) => game.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated === undefined) return games;
  throw new Error(`Two games in the list have the id “${repeated}”. Give each its own.`);
}

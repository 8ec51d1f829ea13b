import { sameData } from '../../../core/rules/same-data.ts';
import { amendGame } from '../../services/storage/facts.ts';
import { deleteGame, listGames } from '../../services/storage/library.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { isAlone, triesAmong } from '../../services/storage/tries.ts';

/** The other tries at a board, if this game is its first. They must not count in its place. */
function laterTries(id: IDBValidKey, games: readonly SavedGame[]): SavedGame[] {
  const boardOf = ({ record }: SavedGame): unknown => [record.game, record.seed, record.options];
  const going = games.find((saved) => saved.id === id);
  if (!going) return [];
  const tries = games.filter((saved) => isAlone(saved) && sameData(boardOf(saved), boardOf(going)));
  return triesAmong(tries, () => true)[0] === going ? tries.filter((saved) => saved !== going) : [];
}

/** The games as `removeGame` would leave them. */
export function gamesWithout(id: IDBValidKey, games: readonly SavedGame[]): SavedGame[] {
  const later = laterTries(id, games);
  return games
    .filter((saved) => saved.id !== id)
    .map((saved) => (later.includes(saved) ? { ...saved, retry: true } : saved));
}

export async function removeGame(id: IDBValidKey): Promise<void> {
  for (const saved of laterTries(id, (await listGames()).games)) await amendGame(saved.id, { retry: true });
  await deleteGame(id);
}

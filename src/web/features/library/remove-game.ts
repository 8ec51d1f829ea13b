import { amendGame } from '../../services/storage/facts.ts';
import { findGames, having } from '../../services/storage/find-games.ts';
import { deleteJudgements } from '../../services/storage/judgements.ts';
import { deleteGame, fetchGame } from '../../services/storage/library.ts';
import { isSavedGame, type SavedGame } from '../../services/storage/saved-game.ts';
import { isAlone, isSameBoard, triesAmong } from '../../services/storage/tries.ts';

/** The ids of the other tries at a board, if this game is its first. They must not count in its place. */
export async function laterTries(going: SavedGame): Promise<string[]> {
  const tries = await findGames(
    having('seed', going.record.seed),
    (saved) => isAlone(saved) && isSameBoard(going)(saved),
  );
  const isFirst = triesAmong(tries, () => true)[0]?.id === going.id;
  return isFirst ? tries.map(({ id }) => id).filter((id) => id !== going.id) : [];
}

export async function removeGame(id: IDBValidKey): Promise<void> {
  const going = await fetchGame(String(id));
  for (const later of isSavedGame(going) ? await laterTries(going) : [])
    await amendGame(later, { retry: true });
  await deleteGame(id);
  await deleteJudgements(id);
}

import { sameData } from '../../../core/rules/same-data.ts';
import { fetchGame, storeGame, unsaved } from './library.ts';
import { type BoardFacts, isSavedGame, type SavedGame } from './saved-game.ts';

export function factsOf({ daily, journey, targets, challenges, homework }: BoardFacts): BoardFacts {
  return Object.fromEntries(
    Object.entries({ daily, journey, targets, challenges, homework }).filter(([, fact]) => fact),
  );
}

type Amendment = BoardFacts & Pick<SavedGame, 'accuracy' | 'retry' | 'review' | 'attempts'>;

/** Adds to what is known about a game, whatever moves it has by now. */
export async function amendGame(
  id: string,
  facts: Amendment | ((stored: SavedGame) => Amendment),
): Promise<void> {
  const stored = await fetchGame(id);
  if (!isSavedGame(stored)) return;
  const moved = await storeGame(
    { ...stored, ...(typeof facts === 'function' ? facts(stored) : facts) },
    (now) => unsaved.peek().has(id) || sameData(now, stored),
  );
  if (moved) await amendGame(id, facts);
}

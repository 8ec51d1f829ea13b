import type { Match } from '../../../core/match/match.ts';
import { readRecord, replay } from '../../../core/match/record.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { isEarlierState, isPrefix, withMatch } from './from-match.ts';
import { fetchGame, storeGame, watchOtherTabs } from './library.ts';
import { isSavedGame, type SavedGame } from './saved-game.ts';

export interface Autosave {
  save(match: Match): void;
  close(): void;
}

/**
 * Saves a match at each change, and never over another tab's moves. When another tab got there first,
 * `adopt` is given its match, and the number of entries that the two still share.
 */
export function startAutosave(
  known: () => SavedGame,
  current: () => Match,
  adopt: (match: Match, shared: number) => void,
): Autosave {
  const { id } = known();
  async function catchUp(): Promise<void> {
    const stored = await fetchGame(id);
    const own = current().log();
    const record = isSavedGame(stored) ? readRecord(stored.record) : undefined;
    const theirs = record?.ok ? replay(current().game, record.value) : undefined;
    if (!theirs?.ok) return;
    const log = theirs.value.log();
    if (isPrefix(log, own)) return;
    const parting = own.findIndex((entry, index) => !sameData(entry, log[index]));
    adopt(theirs.value, parting < 0 ? own.length : parting);
  }

  return {
    async save(match) {
      const saved = known();
      const next = withMatch(saved, match, saved.record);
      const clash = await storeGame(next, (stored) => isSavedGame(stored) && isEarlierState(stored, next));
      if (clash) await catchUp();
    },
    close: watchOtherTabs((changed) => changed === id && void catchUp()),
  };
}

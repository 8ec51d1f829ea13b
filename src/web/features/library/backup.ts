import type { Damaged } from '../../services/storage/find-games.ts';
import { listProfiles } from '../../services/storage/profiles.ts';
import { puzzleAttempts } from '../../services/storage/puzzle-attempts.ts';
import { isBlank, type SavedGame } from '../../services/storage/saved-game.ts';

export const BACKUP_FORMAT = 1;

/** Everything on this device as one file. The record of one's play is worked out from the games, so it comes too. */
export function writeBackup(
  games: readonly SavedGame[],
  damaged: readonly Damaged[],
  analyses: readonly unknown[] = [],
): string {
  const played = games.filter((saved) => !isBlank(saved));
  const profiles = listProfiles();
  const named = profiles[0].name ? { profiles } : {};
  const puzzles = profiles
    .map(({ id }) => ({ profile: id, attempts: puzzleAttempts(id) }))
    .filter(({ attempts }) => attempts.length > 0);
  return `${JSON.stringify({ gridhallExport: BACKUP_FORMAT, ...named, ...(puzzles.length > 0 && { puzzles }), games: [...played, ...damaged], ...(analyses.length > 0 && { analyses }) })}\n`;
}

import type { GameEntry } from '../../../catalogue/entry.ts';
import { finalScore, starsFor } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { begunAt, isUntouched, type SavedGame } from './saved-game.ts';

export function isAlone({ seating }: SavedGame): boolean {
  return seating.length === 1 && seating[0]?.kind === 'person';
}

export function isSameBoard({
  record: board,
}: {
  readonly record: Pick<SavedGame['record'], 'game' | 'seed' | 'options'>;
}): (saved: SavedGame) => boolean {
  return ({ record }) =>
    record.seed === board.seed && record.game === board.game && sameData(record.options, board.options);
}

/** The player's tries at one board, from the first, which is the one that counts. */
export function triesAmong(
  games: readonly SavedGame[],
  isOfBoard: (saved: SavedGame) => boolean,
): SavedGame[] {
  return games
    .filter((saved) => isOfBoard(saved) && isAlone(saved) && !isUntouched(saved))
    .sort((one, other) => begunAt(one) - begunAt(other));
}

export function scoreOfTry(game: Game, { record, summary }: SavedGame): number | undefined {
  return finalScore({ game, options: record.options }, summary);
}

export function isSolved({ seating, summary }: SavedGame): boolean {
  return seating.length === 1 && summary.outcome?.winner === 0;
}

export interface Stars {
  /** Earned at the first try, with no help. */
  readonly counted: number;
  /** The most of any try. */
  readonly best: number;
}

export function starsOf(game: Game, tries: readonly SavedGame[]): Stars {
  const each = tries.map((saved) =>
    starsFor({ game, options: saved.record.options }, scoreOfTry(game, saved), saved.targets),
  );
  return {
    counted: tries[0]?.summary.assisted || tries[0]?.retry ? 0 : (each[0] ?? 0),
    best: Math.max(0, ...each),
  };
}

/** Undefined for a game with no daily board. */
export function dailyOptions({ game, dailyPreset }: GameEntry, date: string): object | undefined {
  const options = game.presets[dailyPreset?.(date) ?? ''] ?? itemAt(Object.values(game.presets), 0);
  return game.seats(options) === 1 ? options : undefined;
}

export function dailyTries(game: Game, date: string, games: readonly SavedGame[]): SavedGame[] {
  return triesAmong(games, (saved) => saved.daily === date && saved.record.game === game.id);
}

import type { GameEntry } from '../../../catalogue/entry.ts';
import { JOURNEY_LENGTH } from '../../../core/puzzles/journey.ts';
import { finalScore, starsFor } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { isUntouched, type SavedGame } from './saved-game.ts';

export function isAlone({ seating }: SavedGame): boolean {
  return seating.length === 1 && seating[0]?.kind === 'person';
}

/** The player's tries at one board, from the first, which is the one that counts. */
export function triesAmong(
  games: readonly SavedGame[],
  isOfBoard: (saved: SavedGame) => boolean,
): SavedGame[] {
  const begun = ({ record, updated }: SavedGame): number => Date.parse(record.date ?? '') || updated;
  return games
    .filter((saved) => isOfBoard(saved) && isAlone(saved) && !isUntouched(saved))
    .sort((one, other) => begun(one) - begun(other));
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

export interface JourneyProgress {
  readonly boards: readonly Stars[];
  readonly total: Stars;
  /** The first board with no star beyond the furthest with one, or else one that was passed over. A friend's challenge is no step. */
  readonly next: number | undefined;
}

export function journeyProgress(game: Game, games: readonly SavedGame[]): JourneyProgress {
  const tries = triesAmong(games, (saved) => saved.journey !== undefined && saved.record.game === game.id);
  const boards = Array.from({ length: JOURNEY_LENGTH }, (_, index) =>
    starsOf(
      game,
      tries.filter(({ journey }) => journey === index + 1),
    ),
  );
  const sum = (kind: keyof Stars): number => boards.reduce((total, stars) => total + stars[kind], 0);
  const furthest = Math.max(
    0,
    ...tries.map(({ journey = 0, challenges }) => (challenges || !boards[journey - 1]?.best ? 0 : journey)),
  );
  const openFrom = (start: number): number =>
    boards.findIndex(({ best }, index) => index >= start && best === 0) + 1;
  const next = openFrom(furthest) || openFrom(0);
  return { boards, total: { counted: sum('counted'), best: sum('best') }, next: next || undefined };
}

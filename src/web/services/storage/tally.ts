import { hasResult, terminationOf } from '../../../core/match/termination.ts';
import { profileSeat, type SavedGame } from './saved-game.ts';

export type PlayerResult = 'won' | 'drawn' | 'lost';

/** How a finished game against another went for the player. */
export function resultOf(saved: SavedGame): PlayerResult | undefined {
  const { seating, summary } = saved;
  const own = profileSeat(saved);
  const { outcome } = summary;
  if (!outcome || own === undefined || seating.length === 1 || !hasResult(terminationOf(summary)))
    return undefined;
  if (outcome.winner === null) return 'drawn';
  return outcome.winner === own ? 'won' : 'lost';
}

/** Undefined for a game against a person. */
export function levelFaced({ seating }: SavedGame): string | undefined {
  return seating.flatMap((occupant) => (occupant.kind === 'computer' ? occupant.level : []))[0];
}

export type Tally = Record<PlayerResult | 'assisted', number>;

/** A win with hints or undo is counted apart. */
export function tallyAgainst(level: string | undefined, games: readonly SavedGame[]): Tally {
  const tally = { won: 0, drawn: 0, lost: 0, assisted: 0 };
  for (const saved of games) {
    const result = levelFaced(saved) === level ? resultOf(saved) : undefined;
    if (result) tally[result === 'won' && saved.summary.assisted ? 'assisted' : result]++;
  }
  return tally;
}

/** The player's accuracy in each reviewed game, oldest first. */
export function accuracies(
  games: readonly SavedGame[],
): { readonly when: number; readonly percent: number }[] {
  return games
    .flatMap((saved) => {
      const percent = saved.accuracy?.[profileSeat(saved) ?? -1];
      return typeof percent === 'number' ? { when: saved.updated, percent } : [];
    })
    .sort((first, second) => first.when - second.when);
}

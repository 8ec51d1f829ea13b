import { terminationOf } from '../../../core/match/termination.ts';
import type { SavedGame } from './saved-game.ts';
import { DAY_MS } from './today.ts';

/** A daily board that is under way at midnight may be finished this long after. */
const GRACE_MS = 60 * 60 * 1000;

/** Whether it is a daily board that was played to its end on its own day. */
export function countsForStreak({ daily, summary, updated }: SavedGame): boolean {
  return (
    daily !== undefined &&
    terminationOf(summary) === 'played-out' &&
    updated <= Date.parse(daily) + DAY_MS + GRACE_MS
  );
}

/** Runs of days with such a board. The current one stands until a whole day is missed. */
export function dailyStreaks(
  games: readonly SavedGame[],
  today: string,
): { current: number; longest: number } {
  const dayOf = (date: string): number => Date.parse(date) / DAY_MS;
  const days = new Set(games.filter(countsForStreak).map(({ daily = '' }) => dayOf(daily)));
  function runEndingOn(last: number): number {
    let length = 0;
    while (Number.isFinite(last) && days.has(last - length)) length++;
    return length;
  }
  const lastDays = [...days].filter((day) => !days.has(day + 1));
  return {
    current: runEndingOn(dayOf(today)) || runEndingOn(dayOf(today) - 1),
    longest: Math.max(0, ...lastDays.map(runEndingOn)),
  };
}

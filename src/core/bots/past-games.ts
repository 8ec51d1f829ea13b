import type { Match } from '../match/match.ts';
import type { Seat } from '../rules/game.ts';
import type { PastGame } from './bot.ts';

/** How many of a person's games a learning level is given. Habits change, and replaying costs time. */
export const MOST_PAST_GAMES = 30;

/** Whether a game shows the habits of the person in a seat: it is finished, it was for two, and they made a move. */
export function showsHabits(
  { outcome, played }: Pick<Match, 'outcome' | 'played'>,
  seat: Seat | undefined,
): boolean {
  return outcome !== null && played.length > 1 && Boolean(played[seat ?? -1]);
}

/** What a learning level may know, from a person's games, latest first. No more are read than it needs. */
export async function pastGamesOf(
  games: AsyncIterable<{ readonly match: Match; readonly seat: Seat | undefined }>,
): Promise<PastGame[]> {
  const past: PastGame[] = [];
  for await (const { match, seat } of games) {
    if (seat === undefined || !showsHabits(match, seat)) continue;
    past.unshift({ seat, options: match.options, view: match.view('hindsight') });
    if (past.length === MOST_PAST_GAMES) break;
  }
  return past;
}

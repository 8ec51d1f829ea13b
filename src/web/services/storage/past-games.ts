import type { GameEntry } from '../../../catalogue/entry.ts';
import { openRecord } from '../../../catalogue/versions.ts';
import type { PastGame } from '../../../core/bots/bot.ts';
import { MOST_PAST_GAMES, pastGamesOf, showsHabits } from '../../../core/bots/past-games.ts';
import type { Match } from '../../../core/match/match.ts';
import type { Seat } from '../../../core/rules/game.ts';
import { listGames } from './library.ts';
import { recallOwn, rememberOwn } from './profiles.ts';
import { ownSeat, type SavedGame } from './saved-game.ts';

/** The player's finished games that a learning level may know, latest first. */
export async function rememberedGames(game: string): Promise<SavedGame[]> {
  const forgottenAt = Number(recallOwn(`forgotten.${game}`) ?? 0);
  const { games } = await listGames();
  return games
    .filter(({ record, updated }) => record.game === game && updated > forgottenAt)
    .filter(({ seating, summary }) => showsHabits(summary, ownSeat(seating)))
    .slice(0, MOST_PAST_GAMES);
}

export function forgetGames(game: string): void {
  rememberOwn(`forgotten.${game}`, String(Date.now()));
}

export function pastGames(entry: GameEntry): Promise<PastGame[]> {
  async function* replayed(): AsyncGenerator<{ match: Match; seat: Seat | undefined }> {
    for (const { record, seating } of await rememberedGames(entry.game.id)) {
      const opened = openRecord([entry], record);
      if (opened.ok) yield { match: opened.value.match, seat: ownSeat(seating) };
      // One replay to a task keeps the page answering.
      await new Promise((resume) => setTimeout(resume));
    }
  }
  return pastGamesOf(replayed());
}

import { afterRest, LEAST_DEVIATION, type Rating, UNRATED } from './glicko.ts';
import { afterGames } from './period.ts';

/** A game against a level. */
export interface RatedGame {
  readonly opponent: number;
  /** 1, ½ or 0. */
  readonly score: number;
  /** Milliseconds since 1970. */
  readonly when: number;
}

export const PLACEMENT_GAMES = 5;
const DAY_MS = 86_400_000;

/** Every game is a rating period of its own. `since` is the time of the one before. */
export function afterGame(rating: Rating, since: number, { opponent, score, when }: RatedGame): Rating {
  const rested = afterRest(rating, (when - since) / DAY_MS);
  return afterGames(rested, [{ rating: opponent, deviation: LEAST_DEVIATION, score }]);
}

/** The rating before the first game, and after each. */
export function ratingHistory(first: number, games: readonly RatedGame[]): Rating[] {
  let rating = { ...UNRATED, rating: first };
  const history = [rating];
  for (const [index, game] of games.entries()) {
    rating = afterGame(rating, games[index - 1]?.when ?? game.when, game);
    history.push(rating);
  }
  return history;
}

import { sameData } from '../../../core/rules/same-data.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import type { AppContext } from '../../services/app-context.ts';
import type { Thumbnails } from '../../services/page/thumbnails.ts';
import { bestInWords, personalBest } from '../../services/storage/bests.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { dailyStreaks } from '../../services/storage/streaks.ts';
import { resultOf } from '../../services/storage/tally.ts';
import { today } from '../../services/storage/today.ts';
import { journeyProgress } from '../../services/storage/tries.ts';
import { gamesWithout } from './remove-game.ts';

/** Progress is worked out from the saved games, so this says what would go with one of them. */
export function lossesOf(
  id: IDBValidKey,
  games: readonly SavedGame[],
  thumbnails: Thumbnails,
  words: LibraryMessages,
  app: AppContext,
): string[] {
  const saved = games.find((game) => game.id === id);
  const thumbnail = saved && thumbnails.get(saved.record.game);
  if (!thumbnail) return [];
  const { game } = thumbnail.entry;
  const rest = gamesWithout(id, games);
  const [best, nextBest] = [games, rest].map((some) => personalBest(game, saved.record.options, some));
  const [streaks, shorter] = [games, rest].map((some) =>
    [some, some.filter(({ record }) => record.game === game.id)].map((counted) =>
      dailyStreaks(counted, today()),
    ),
  );
  const journeys = [journeyProgress(game, games).total, journeyProgress(game, rest).total] as const;
  return [
    ...(best === undefined || best.score === nextBest?.score
      ? []
      : [
          words.losesBest({
            score: bestInWords(best, { game, options: saved.record.options }, thumbnail.text, app),
          }),
        ]),
    ...(saved.firstRating !== undefined && resultOf(saved) && !saved.summary.assisted
      ? [words.losesRating]
      : []),
    ...(sameData(...journeys) ? [] : [words.losesStars]),
    ...(sameData(streaks, shorter) ? [] : [words.losesStreak]),
  ];
}

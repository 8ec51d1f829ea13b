import { sameData } from '../../../core/rules/same-data.ts';
import type { LibraryMessages } from '../../../messages/compiled/index.ts';
import type { AppContext } from '../../services/app-context.ts';
import type { Thumbnails } from '../../services/page/thumbnails.ts';
import { bestInWords, personalBest } from '../../services/storage/bests.ts';
import { addUp } from '../../services/storage/checkpoints.ts';
import { journeyProgress } from '../../services/storage/journey-progress.ts';
import { progressOf } from '../../services/storage/progress.ts';
import { countsFrom, type SavedGame } from '../../services/storage/saved-game.ts';
import { dailyStreaks } from '../../services/storage/streaks.ts';
import { resultOf } from '../../services/storage/tally.ts';
import { today } from '../../services/storage/today.ts';
import { isAlone } from '../../services/storage/tries.ts';
import { laterTries } from './remove-game.ts';

/** Progress is worked out from the saved games, so this says what would go with one of them. */
export async function lossesOf(
  going: SavedGame,
  thumbnails: Thumbnails,
  words: LibraryMessages,
  app: AppContext,
): Promise<string[]> {
  const thumbnail = thumbnails.get(going.record.game);
  if (!thumbnail) return [];
  if (!isAlone(going))
    return going.firstRating !== undefined && resultOf(going) && !going.summary.assisted
      ? [words.losesRating]
      : [];

  const { entry } = thumbnail;
  const { options } = going.record;
  const later = await laterTries(going);
  const change = (saved: SavedGame): SavedGame | undefined =>
    saved.id === going.id ? undefined : later.includes(saved.id) ? { ...saved, retry: true } : saved;
  const [now, then, ...others] = await Promise.all([
    addUp(entry),
    addUp(entry, { changed: { from: countsFrom(going), change } }),
    ...app.catalogue.filter((other) => going.daily && other !== entry).map((other) => progressOf(other)),
  ]);
  const [best, nextBest] = [now, then].map(({ bests }) => personalBest(bests, options));
  const [stars, fewer] = [now, then].map(({ journey }) => journeyProgress(journey).total);
  const [streaks, shorter] = [now, then].map((own) =>
    [[own], [own, ...others]].map((counted) => dailyStreaks(counted, today())),
  );
  return [
    ...(best === undefined || best.score === nextBest?.score
      ? []
      : [words.losesBest({ score: bestInWords(best, { game: entry.game, options }, thumbnail.text, app) })]),
    ...(sameData(stars, fewer) ? [] : [words.losesStars]),
    ...(sameData(streaks, shorter) ? [] : [words.losesStreak]),
  ];
}

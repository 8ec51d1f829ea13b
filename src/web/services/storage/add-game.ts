import type { Game } from '../../../core/rules/game.ts';
import { withBest } from './bests.ts';
import { findGames, having } from './find-games.ts';
import { withJourneyTry } from './journey-progress.ts';
import { type Progress, UNFINISHED_SHOWN } from './progress.ts';
import { withRatedGame } from './rated-games.ts';
import type { Ratings } from './ratings.ts';
import { isResumable, profileSeat, type SavedGame } from './saved-game.ts';
import { withDay } from './streaks.ts';
import { withResult } from './tally.ts';
import { isSameBoard, isSolved, triesAmong } from './tries.ts';

const MOST_ACCURACIES = 40;

export function withUnfinished(progress: Progress, saved: SavedGame, ratings: Ratings | undefined): Progress {
  return {
    ...progress,
    begun: progress.begun + 1,
    unfinished: progress.unfinished + 1,
    latestUnfinished: [saved, ...progress.latestUnfinished]
      .sort((one, other) => other.updated - one.updated)
      .slice(0, UNFINISHED_SHOWN),
    // A game from before there were ratings counts once it is finished, but nobody is held to it.
    ...(saved.firstRating !== undefined &&
      ratings?.opponentIn(saved) !== undefined && { underWay: saved.id }),
  };
}

/** The id of the first try at each board that has been looked up, for one walk through a game's saves. */
export type FirstTries = Map<string, string | undefined>;

async function isFirstTry(saved: SavedGame, known: FirstTries): Promise<boolean> {
  const { seed, options } = saved.record;
  const board = `${seed} ${JSON.stringify(options)}`;
  if (!known.has(board))
    known.set(board, triesAmong(await findGames(having('seed', seed)), isSameBoard(saved))[0]?.id);
  return known.get(board) === saved.id;
}

/** Counts a game that is later than all before it, and in which something has been played. */
export async function withGame(
  progress: Progress,
  saved: SavedGame,
  game: Game,
  ratings: Ratings | undefined,
  firstTries: FirstTries,
): Promise<Progress> {
  const journey = withJourneyTry(progress.journey, game, saved);
  if (isResumable(saved)) return { ...withUnfinished(progress, saved, ratings), journey };
  const seat = profileSeat(saved);
  if (seat === undefined || !saved.summary.outcome) return { ...progress, begun: progress.begun + 1 };
  const bests = withBest(progress.bests, game, saved);
  const percent = saved.accuracy?.[seat];
  return {
    ...progress,
    begun: progress.begun + 1,
    finished: progress.finished + 1,
    solved: progress.solved + Number(isSolved(saved)),
    reviewed: progress.reviewed || saved.review !== undefined,
    tallies: withResult(progress.tallies, saved),
    // Only the first try at each board counts. Few games beat the best, so few are looked up.
    bests: bests !== progress.bests && (await isFirstTry(saved, firstTries)) ? bests : progress.bests,
    days: withDay(progress.days, saved),
    journey,
    rated: ratings && withRatedGame(ratings, progress.rated, saved),
    accuracies:
      typeof percent === 'number'
        ? [...progress.accuracies, { when: saved.updated, percent }].slice(-MOST_ACCURACIES)
        : progress.accuracies,
  };
}

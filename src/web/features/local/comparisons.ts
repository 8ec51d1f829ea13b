import type { Match } from '../../../core/match/match.ts';
import { isBetter, reaches, type TryScore } from '../../../core/puzzles/targets.ts';
import type { EndingMessages } from '../../../messages/compiled/index.ts';
import type { ResultNote } from '../../play/result.tsx';
import { type PlayContext, scoreText } from '../../play/wording.ts';
import type { AppContext } from '../../services/app-context.ts';
import { bestInWords, countedScore, personalBest } from '../../services/storage/bests.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { countsForStreak, dailyStreaks } from '../../services/storage/streaks.ts';
import { today } from '../../services/storage/today.ts';
import { scoreOfTry } from '../../services/storage/tries.ts';
import { scoreOrTime, tryInWords } from '../../services/storage/try-score.ts';
import { type Rival, rivalName, rivalsToShow } from './rivals.ts';

interface Finished {
  readonly app: AppContext;
  readonly context: PlayContext;
  readonly words: EndingMessages;
  readonly match: Match;
  readonly ended: SavedGame;
  /** The first try at this board, which may be this one. */
  readonly first: SavedGame;
  readonly others: readonly SavedGame[];
}

function inWords({ game, options, language }: PlayContext, score: TryScore): string {
  return tryInWords(score, options, game.text, language);
}

function withTargets({ app, context, words, match, ended }: Finished): ResultNote | undefined {
  const score = scoreOfTry(match.game, ended);
  if (score === undefined || !ended.targets) return undefined;
  const missed = ended.targets.findIndex((target) => !reaches(match, score, target));
  // A friend's score is a target too, and has its own line.
  if (missed < 0 && ended.challenges) return undefined;
  const gap = scoreText(context, Math.abs(score - (ended.targets[missed] ?? 0)));
  return {
    text: missed < 0 ? words.allTargets : words.short({ gap, stars: app.text.stars({ stars: missed + 1 }) }),
  };
}

function withRival({ context, words, match, ended, first }: Finished, rival: Rival): ResultNote {
  const own = scoreOrTime(match.game, ended);
  const place =
    own?.score === rival.score ? 'level' : own && isBetter(match, own, rival) ? 'ahead' : 'behind';
  const name = rivalName(rival, context.game.words.targets.friend);
  return {
    text: words.challenge({ place, name, score: inWords(context, rival), assisted: rival.assisted }),
    proud: place === 'ahead' && first === ended && !ended.summary.assisted && !ended.retry,
  };
}

function withChallenges(finished: Finished): ResultNote[] {
  return rivalsToShow(finished.match, finished.ended.challenges).map((rival) => withRival(finished, rival));
}

function withEarlier({ app, context, words, match, ended, first, others }: Finished): ResultNote | undefined {
  const { game, options } = match;
  if (first.retry) return { text: words.firstDeleted };
  if (first !== ended) {
    const score = scoreOrTime(game, first);
    if (!score && first.summary.outcome?.by === 'rules') return { text: words.firstFailed };
    return {
      text: words.firstCounts({ finished: score !== undefined, score: score ? inWords(context, score) : '' }),
    };
  }
  // No two boards of a journey are meant to be alike.
  const best = ended.journey ? undefined : personalBest(game, options, others);
  if (best === undefined) return undefined;
  const score = countedScore(game, ended);
  if (score && isBetter(match, score, best)) return { text: words.newBest, proud: true };
  return { text: words.best({ score: bestInWords(best, match, context.game.text, app) }) };
}

function streak({ app, ended, others }: Finished): ResultNote | undefined {
  const { current } = dailyStreaks([ended, ...others], today());
  return countsForStreak(ended) && current > 1 ? { text: app.text.streak({ days: current }) } : undefined;
}

/** How a try at a board compares, in three lines at most. */
export function comparisons(finished: Finished): ResultNote[] {
  return [withChallenges, withTargets, withEarlier, streak]
    .flatMap((compare) => compare(finished) ?? [])
    .slice(0, 3);
}

import { Match } from '../../../core/match/match.ts';
import { isBetter, type TryScore } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import type { AppContext } from '../app-context.ts';
import type { SavedGame } from './saved-game.ts';
import { isAlone, triesAmong } from './tries.ts';
import { scoreOrTime, tryInWords } from './try-score.ts';

const dealtPars = new Map<string, number>();

/** The first release saved no par, so such a game is dealt again to learn it. */
function parOf(game: Game, { summary, record: { options, seed } }: SavedGame): number {
  if (!game.par) return 0;
  if (summary.par !== undefined) return summary.par;
  const key = `${game.id} ${seed} ${JSON.stringify(options)}`;
  const par = dealtPars.get(key) ?? game.par(Match.start(game, options, seed).view(0));
  dealtPars.set(key, par);
  return par;
}

/** The score of a try that the player finished with no help and no deleted try before it, less its par if it has one. */
export function countedScore(game: Game, saved: SavedGame): TryScore | undefined {
  const own =
    isAlone(saved) && !saved.summary.assisted && !saved.retry ? scoreOrTime(game, saved) : undefined;
  return own && !own.timed ? { score: own.score - parOf(game, saved) } : own;
}

/** Only the first try at each board counts. */
export function personalBest(game: Game, options: object, games: readonly SavedGame[]): TryScore | undefined {
  const seen = new Set<string>();
  let best: TryScore | undefined;
  for (const saved of triesAmong(
    games,
    ({ record }) => record.game === game.id && sameData(record.options, options),
  )) {
    const score = seen.has(saved.record.seed) ? undefined : countedScore(game, saved);
    seen.add(saved.record.seed);
    if (score && (!best || isBetter({ game, options }, score, best))) best = score;
  }
  return best;
}

export function bestInWords(
  best: TryScore,
  { game, options }: Pick<Match, 'game' | 'options'>,
  own: GameText,
  { text, language }: AppContext,
): string {
  if (!game.par || best.timed) return tryInWords(best, options, own, language);
  const gap = tryInWords({ score: Math.abs(best.score) }, options, own, language);
  return text.offPar({ none: best.score === 0, gap });
}

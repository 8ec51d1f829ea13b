import { Match } from '../../../core/match/match.ts';
import { isBetter, type TryScore } from '../../../core/puzzles/targets.ts';
import type { Game } from '../../../core/rules/game.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import type { GameText } from '../../../core/wording/game-text.ts';
import type { AppContext } from '../app-context.ts';
import type { SavedGame } from './saved-game.ts';
import { isAlone } from './tries.ts';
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

/** For each set of options. */
export type Bests = readonly { readonly options: object; readonly best: TryScore }[];

export function personalBest(bests: Bests | undefined, options: object): TryScore | undefined {
  return bests?.find((known) => sameData(known.options, options))?.best;
}

/** With a first try at a board. Unless it is a new best, `bests` itself. */
export function withBest(bests: Bests | undefined, game: Game, saved: SavedGame): Bests | undefined {
  const { options } = saved.record;
  const [score, best] = [countedScore(game, saved), personalBest(bests, options)];
  if (!score || (best && !isBetter({ game, options }, score, best))) return bests;
  return [...(bests ?? []).filter((known) => known.best !== best), { options, best: score }];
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

import type { Game, GameTypes } from '../rules/game.ts';
import type { Evaluate } from './evaluation.ts';
import type { Ladder } from './ladder.ts';
import { type Budget, budgetFor } from './search.ts';
import { searchBot } from './search-bot.ts';

interface Setting extends Budget {
  readonly blur?: number;
  /** It keeps its tree, and takes the time that it is given. */
  readonly isTop?: true;
}

/** Rules may be slow beyond anything that a count of moves foresees. */
const LONGEST_MS = 10_000;

/** In a short game a little work goes a long way, so the weak levels also count their playouts. */
const settings: Readonly<Record<string, Setting>> = {
  beginner: { work: 600, iterations: 10, blur: 0.9 },
  'beginner-2': { work: 1500, iterations: 25, blur: 0.55 },
  casual: { work: 3500, iterations: 60, blur: 0.35 },
  'casual-2': { work: 8000, iterations: 150, blur: 0.2 },
  club: { work: 18_000, iterations: 400, blur: 0.1 },
  'club-2': { work: 40_000, iterations: 1200, blur: 0.04 },
  strong: { work: 90_000 },
  expert: { work: 250_000, isTop: true },
};

/** The levels of any game that has `sample`: one search, with ever more work and an ever truer `evaluate`. */
export function searchLadder<T extends GameTypes>(game: Game<T>, evaluate?: Evaluate<T>): Ladder<T, Setting> {
  return {
    settings,
    botWith: ({ blur, isTop = false, ...fixed }) =>
      searchBot(game, {
        evaluate,
        blur,
        keepsTree: isTop,
        budget: (ms) => (isTop && ms !== undefined ? budgetFor(ms) : { ...fixed, ms: LONGEST_MS }),
      }),
  };
}

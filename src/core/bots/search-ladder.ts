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
  beginner: { work: 600, iterations: 9, blur: 1.2 },
  'beginner-2': { work: 950, iterations: 14, blur: 0.7 },
  'beginner-3': { work: 1500, iterations: 24, blur: 0.45 },
  casual: { work: 2600, iterations: 42, blur: 0.3 },
  'casual-2': { work: 4500, iterations: 80, blur: 0.2 },
  'casual-3': { work: 8000, iterations: 160, blur: 0.13 },
  club: { work: 14_000, iterations: 350, blur: 0.08 },
  'club-2': { work: 25_000, iterations: 900, blur: 0.04 },
  strong: { work: 45_000, blur: 0.02 },
  'strong-2': { work: 85_000 },
  expert: { work: 160_000, isTop: true },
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

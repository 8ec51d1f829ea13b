import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { Random } from '../rules/random.ts';
import { AlphaBeta } from './alpha-beta.ts';
import { type Evaluate, type Evaluation, evaluationOf } from './evaluation.ts';
import { TreeSearch } from './mcts-search.ts';
import { misjudge } from './misjudge.ts';
import { isMinefield, RiskSearch } from './risk-search.ts';
import { openState, type Search } from './search.ts';

export interface SearchSettings<T extends GameTypes> {
  readonly evaluate?: Evaluate<T> | undefined;
  /** By how much `evaluate` is misjudged, as a share of a usual lead. */
  readonly blur?: number | undefined;
  /** A coach needs the value of every move. A bot needs only the best. */
  readonly valuesAll?: boolean;
}

/**
 * Starts the search that suits a turn: alpha-beta where there is an `evaluate` and no luck,
 * a count of risks in a minefield, and else a tree search.
 */
export function searcher<T extends GameTypes>(
  game: Game<T>,
  { evaluate, blur = 0, valuesAll = false }: SearchSettings<T>,
): (turn: Turn<T>, random: Random) => Search<T> {
  const evaluations = new Map<string, Evaluation<T>>();
  const minefields = new Map<string, boolean>();
  return (turn, random) => {
    const key = JSON.stringify(turn.options);
    if (!evaluate) {
      if (!minefields.has(key)) minefields.set(key, isMinefield(game, turn));
      const countsRisks = minefields.get(key) && game.legalMoves(turn.view, turn.seat).length > 0;
      return countsRisks ? new RiskSearch(game, turn, random) : new TreeSearch(game, turn);
    }
    const exact = evaluations.get(key) ?? evaluationOf(game, evaluate, turn.options);
    evaluations.set(key, exact);
    const spread = blur * exact.scale;
    const open = exact.isPlain && game.legalMoves(turn.view, turn.seat).length > 0 && openState(game, turn);
    if (open && game.toMove(open.state).length === 1)
      return new AlphaBeta(game, turn, open.state, { ...exact, blur: spread }, valuesAll);
    return new TreeSearch(game, turn, { ...exact, of: (state) => misjudge(exact.of(state), spread, random) });
  };
}

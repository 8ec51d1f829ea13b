import { type Game, type GameTypes, higherScoreWins, isLowerBetter } from '../rules/game.ts';
import { chanceOf, type Evaluation } from './evaluation.ts';
import { WIN } from './search.ts';

/** A random game that lasts longer is judged by its scores. */
export const HORIZON = 2000;
/** Too small to show in a figure. Where nothing else differs, a quick solution and a late failure are better. */
const A_MOVE = 1e-6;
/** Where there is a score, solving only breaks ties. */
const SOLVED = 0.01;
/** In units of an evaluation's scale: how much the end of a puzzle counts. */
const ENDING = 4;

/** By seat, what it is worth to have reached a state after so many moves. */
export type Rewards<T extends GameTypes> = (state: T['state'], moves: number) => readonly number[];

export function rewardsOf<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  evaluation: Evaluation<T> | undefined,
): Rewards<T> {
  const sign = isLowerBetter({ game, options }) ? -1 : 1;
  const scoresOf = (state: T['state']): readonly (number | null)[] =>
    game.scores(game.view(state, 'hindsight'));

  function shareOfFirst(state: T['state']): number {
    const ending = game.outcome(state);
    if (!ending && evaluation) return chanceOf(evaluation, state);
    const { winner } = ending ?? higherScoreWins(scoresOf(state).map((score) => sign * (score ?? 0)));
    return winner === null ? 0.5 : Number(winner === 0);
  }

  function meritAlone(state: T['state'], moves: number): number {
    const ending = game.outcome(state);
    const solved = ending?.winner === 0;
    const pace = (solved ? -A_MOVE : A_MOVE) * moves;
    if (evaluation)
      return evaluation.of(state) + (ending ? (solved ? ENDING : -ENDING) * evaluation.scale + pace : 0);
    const [score = null] = scoresOf(state);
    // Giving up is the quickest way to a low score, so it is charged for the moves that it saves.
    if (sign < 0 && !solved) return pace - (score ?? 0) - (ending || score === null ? HORIZON - moves : 0);
    if (score === null) return (solved ? WIN : 0) + pace;
    return sign * score + (solved ? SOLVED : 0);
  }

  if (game.seats(options) === 1) return (state, moves) => [meritAlone(state, moves)];
  return (state) => {
    const first = WIN * shareOfFirst(state);
    return [first, WIN - first];
  };
}

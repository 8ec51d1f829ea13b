import { type Game, type GameTypes, opponent, type Seat } from '../rules/game.ts';
import { sum, sumOf } from '../rules/numbers.ts';
import { fastRandom, pick } from '../rules/random.ts';
import { callPart } from './author-part.ts';
import { anyLegalMove } from './bot.ts';
import { openState, playListed, WatchedRandom } from './search.ts';

/** How good a position is for `seat`, in any unit. Higher is better. */
export type Evaluate<T extends GameTypes> = (view: T['view'], seat: Seat, options: T['options']) => number;

/** An author's `evaluate` under some options, with what a few random games showed of it. */
export interface Evaluation<T extends GameTypes> {
  /** The lone seat's figure, or seat 0's less seat 1's, so that an author need count only one side. */
  of(state: T['state']): number;
  /** How far that figure usually strays, which stands in for its unit. */
  readonly scale: number;
  /** By how much a weak level misjudges that figure. */
  readonly blur?: number;
  /** Two seats took turns, and there was no chance, secret or unlisted move. */
  readonly isPlain: boolean;
}

const SURVEY = { games: 6, moves: 100 };

function checked<T extends GameTypes>({ id }: Game<T>, evaluate: Evaluate<T>): Evaluate<T> {
  return (view, seat, options) => {
    const figure: unknown = callPart('evaluate', id, () => evaluate(view, seat, options));
    if (typeof figure === 'number' && Number.isFinite(figure)) return figure;
    const shown = typeof figure === 'string' ? JSON.stringify(figure) : String(figure);
    throw new Error(`\`evaluate\` of ${id} returned ${shown}, which is not a finite number.`);
  };
}

export function evaluationOf<T extends GameTypes>(
  game: Game<T>,
  evaluate: Evaluate<T>,
  options: T['options'],
): Evaluation<T> {
  const alone = game.seats(options) === 1;
  const figureFor = checked(game, evaluate);
  const figure = (state: T['state'], seat: Seat): number => figureFor(game.view(state, seat), seat, options);
  const of = (state: T['state']): number => figure(state, 0) - (alone ? 0 : figure(state, opponent(0)));

  const random = fastRandom('survey');
  const dice = new WatchedRandom(random);
  const figures: number[] = [];
  let isPlain = !alone;
  for (let played = 0; played < SURVEY.games; played++) {
    let state = game.setUp(options, random);
    for (let made = 0; made < SURVEY.moves && !game.outcome(state); made++) {
      figures.push(of(state));
      const movers = game.toMove(state);
      const seat = pick(movers, random);
      const view = game.view(state, seat);
      isPlain &&= movers.length === 1 && game.legalMoves(view, seat).length > 0;
      isPlain &&= made > 0 || openState(game, { view, seat, options }) !== undefined;
      state = playListed(game, options, state, anyLegalMove(game, view, seat, random), seat, dice).state;
    }
  }
  const middle = alone ? sum(figures) / figures.length : 0;
  const scale = sumOf(figures, (each) => Math.abs(each - middle)) / figures.length || 1;
  return { of, scale, isPlain: isPlain && !dice.drawn };
}

/** Seat 0's chance of winning, from 0 to 1. A lead of the usual size gives 85%, and no lead gives certainty. */
export function chanceOf<T extends GameTypes>(
  { of, scale }: Evaluation<T>,
  state: T['state'],
  error = 0,
): number {
  const lead = (of(state) + error) / scale;
  return 0.5 + (0.5 * lead) / Math.hypot(1, lead);
}

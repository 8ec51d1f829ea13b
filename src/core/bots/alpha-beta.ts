import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import { clamp } from '../rules/numbers.ts';
import { type Random, shuffled } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';
import { chanceOf, type Evaluation } from './evaluation.ts';
import { misjudge } from './misjudge.ts';
import {
  type Budget,
  EVALUATION_WORK,
  keyOf,
  limitOf,
  playListed,
  type RatedMove,
  type Search,
  WatchedRandom,
  WIN,
} from './search.ts';

const MOST_PLIES = 64;

interface Line<T extends GameTypes> {
  /** The searching seat's chance. A win is over `WIN` and a loss under 0, by more the sooner it comes. */
  readonly value: number;
  readonly line: readonly T['move'][];
}

type Rated<T extends GameTypes> = Line<T> & Pick<RatedMove<T>, 'move' | 'proven'>;

/** Minimax with alpha-beta pruning, one move deeper each round, for two seats who take turns and hide nothing. */
export class AlphaBeta<T extends GameTypes> implements Search<T> {
  readonly range = WIN;
  private readonly game: Game<T>;
  private readonly turn: Turn<T>;
  private readonly state: T['state'];
  private readonly evaluation: Evaluation<T>;
  /** A coach needs the value of every move. A bot needs only to know that the others are no better. */
  private readonly valuesAll: boolean;
  /** By seat and move, how much work it has saved. Such moves are tried first. */
  private readonly cutoffs = [new Map<unknown, number>(), new Map<unknown, number>()];
  /** The last whole round, best first, and what there is of the next. */
  private done: readonly Rated<T>[] = [];
  private round: Rated<T>[] = [];
  /** One for all that follows a first move. An error in each leaf would favour lines that leave the other seat no choice, such as giving pieces away. */
  private readonly errors = new Map<T['move'], number>();
  private error = 0;
  private depth = 0;
  private work = 0;
  private guessed = false;

  constructor(
    game: Game<T>,
    turn: Turn<T>,
    state: T['state'],
    evaluation: Evaluation<T>,
    valuesAll: boolean,
  ) {
    this.game = game;
    this.turn = turn;
    this.state = state;
    this.evaluation = evaluation;
    this.valuesAll = valuesAll;
  }

  think(budget: Budget, random: Random): void {
    const { game, turn, valuesAll } = this;
    const isSpent = limitOf(budget, this.work);
    // The first round always ends, so that there is a move.
    const stops = (): boolean => this.depth > 0 && isSpent(this.work);
    let moves =
      this.depth > 0
        ? this.done.map(({ move }) => move)
        : shuffled(game.legalMoves(turn.view, turn.seat), random);
    while (this.depth < MOST_PLIES && !this.isSettled()) {
      const move = itemAt(moves, this.round.length);
      const alpha = valuesAll ? -Infinity : Math.max(...this.round.map(({ value }) => value));
      const dice = new WatchedRandom(random);
      this.guessed = false;
      this.error = this.errors.get(move) ?? misjudge(0, this.evaluation.blur ?? 0, random);
      this.errors.set(move, this.error);
      const { state } = playListed(game, turn.options, this.state, move, turn.seat, dice);
      const found = this.search(state, this.depth, 1, alpha, Infinity, dice, stops);
      if (!found) return;
      const { value, line } = found;
      const proven = !dice.drawn && value > alpha && (!this.guessed || value < 0 || value > WIN);
      this.round.push({ move, value, proven, line: dice.drawn ? [move] : [move, ...line] });
      if (this.round.length < moves.length) continue;
      this.done = bestFirst(this.round);
      moves = this.done.map((rated) => rated.move);
      this.round = [];
      this.depth++;
    }
  }

  rated(): RatedMove<T>[] {
    // A round starts with the best move so far, so even a part of one can only improve on it.
    const begun = this.valuesAll ? [] : bestFirst(this.round).filter(({ value }) => value >= 0);
    // Unless all of that part is lost, when any move not yet reached is a better hope.
    const rest = this.valuesAll ? this.done : this.done.slice(this.round.length);
    const known = [...begun, ...rest];
    return known.map((rated) => ({ ...rated, value: clamp(rated.value, 0, WIN), error: 0 }));
  }

  private isSettled(): boolean {
    const [best] = this.done;
    if (!best?.proven) return false;
    return this.valuesAll ? this.done.every(({ proven }) => proven) : best.value < 0 || best.value > WIN;
  }

  /** Undefined once the budget is spent. */
  private search(
    state: T['state'],
    depth: number,
    ply: number,
    least: number,
    most: number,
    dice: Random,
    stops: () => boolean,
  ): Line<T> | undefined {
    const { game, turn } = this;
    this.work++;
    if (stops()) return undefined;
    const ending = game.outcome(state);
    if (ending) {
      const haste = 1 + MOST_PLIES - ply;
      const decided = ending.winner === turn.seat ? WIN + haste : -haste;
      return { value: ending.winner === null ? WIN / 2 : decided, line: [] };
    }
    const movers = game.toMove(state);
    const seat = itemAt(movers, 0);
    const moves = movers.length > 1 ? [] : game.legalMoves(game.view(state, seat), seat);
    // A forced move costs no depth, so an exchange is seen to its end.
    const below = moves.length === 1 ? depth : depth - 1;
    if (below < 0 || moves.length === 0 || ply >= MOST_PLIES) {
      this.guessed = true;
      this.work += EVALUATION_WORK;
      const chance = chanceOf(this.evaluation, state, this.error);
      return { value: WIN * (turn.seat === 0 ? chance : 1 - chance), line: [] };
    }

    const cutoffs = itemAt(this.cutoffs, seat);
    const ordered = moves
      .map((move) => ({ move, key: keyOf(game, move, turn.options) }))
      .sort((one, other) => (cutoffs.get(other.key) ?? 0) - (cutoffs.get(one.key) ?? 0));
    const sign = seat === turn.seat ? 1 : -1;
    let [alpha, beta] = [least, most];
    let best: Line<T> = { value: -sign * Infinity, line: [] };
    for (const { move, key } of ordered) {
      const next = playListed(game, turn.options, state, move, seat, dice).state;
      const found = this.search(next, below, ply + 1, alpha, beta, dice, stops);
      if (!found) return undefined;
      if (sign * found.value > sign * best.value) best = { value: found.value, line: [move, ...found.line] };
      if (sign > 0) alpha = Math.max(alpha, best.value);
      else beta = Math.min(beta, best.value);
      if (alpha < beta) continue;
      cutoffs.set(key, (cutoffs.get(key) ?? 0) + 2 ** depth);
      break;
    }
    return best;
  }
}

function bestFirst<T extends GameTypes>(round: readonly Rated<T>[]): Rated<T>[] {
  return round.toSorted((one, other) => other.value - one.value);
}

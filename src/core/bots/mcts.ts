import type { Turn } from '../match/player.ts';
import {
  type Game,
  type GameTypes,
  higherScoreWins,
  isLowerBetter,
  type Played,
  type Seat,
} from '../rules/game.ts';
import { pick, type Random } from '../rules/random.ts';
import { itemAt, unwrap } from '../rules/result.ts';
import { anyLegalMove, type Bot } from './bot.ts';
import { type Arm, Knowledge, mostPromising, mostTrusted, type Spread } from './mcts-tree.ts';

export interface MctsSettings {
  /** A fixed amount of work in place of the clock, so that a seed always gives the same move. */
  readonly iterations?: number;
}

const DEFAULT_MS = 500;
/** Bounds the memory of a long search. */
const MOST_ITERATIONS = 200_000;
/** A random game that lasts longer is judged by its scores. */
const HORIZON = 2000;
/** No move ends a game against the clock, so it is judged this many moves on. */
const TIMED_HORIZON = 8;

/** Monte Carlo tree search for any game that has `sample`. It needs nothing but the rules. */
export function mctsBot<T extends GameTypes>(game: Game<T>, { iterations }: MctsSettings = {}): Bot<T> {
  const { sample } = game;
  if (!sample) {
    throw new Error(
      `mcts cannot play ${game.id}: its rules have no \`sample\`. If the game hides nothing, add \`...noSecrets\` to them.`,
    );
  }
  return {
    chooseMove(turn, { random, ms = DEFAULT_MS }) {
      const moves = game.legalMoves(turn.view, turn.seat);
      if (moves.length === 1) return itemAt(moves, 0);
      const deadline = iterations === undefined ? performance.now() + ms : Infinity;
      const search = new TreeSearch(game, turn, random);
      let done = 0;
      do search.iterate(sample.call(game, turn.view, turn.seat, random));
      while (++done < (iterations ?? MOST_ITERATIONS) && performance.now() < deadline);
      return search.bestMove();
    },
  };
}

/**
 * Each seat has a tree of its own, which branches only on what that seat sees. So no seat in the search
 * answers a secret move, and every seat answers the dice.
 */
class TreeSearch<T extends GameTypes> {
  private readonly game: Game<T>;
  private readonly turn: Turn<T>;
  private readonly random: Random;
  private readonly roots: readonly Knowledge<T['move']>[];
  private readonly horizon: number;
  private readonly spread: Spread;

  constructor(game: Game<T>, turn: Turn<T>, random: Random) {
    this.game = game;
    this.turn = turn;
    this.random = random;
    this.roots = Array.from({ length: game.seats(turn.options) }, () => new Knowledge());
    this.horizon = game.timeLimit?.(turn.options) === undefined ? HORIZON : TIMED_HORIZON;
    this.spread = this.roots.length > 1 ? { least: 0, most: 1 } : { least: Infinity, most: -Infinity };
  }

  bestMove(): T['move'] {
    return mostTrusted([...itemAt(this.roots, this.turn.seat).arms.values()]).move;
  }

  /** Goes down the trees until a move is new, plays on at random, and credits the moves on the way. */
  iterate(start: T['state']): void {
    const { game } = this;
    const path: { seat: Seat; arm: Arm<T['move']> }[] = [];
    let known = this.roots;
    let state = start;
    do {
      const seat = path.length === 0 ? this.turn.seat : this.anyMover(state);
      const step = this.step(state, seat, itemAt(known, seat));
      path.push({ seat, arm: step.arm });
      state = step.played.state;
      if (step.arm.tries === 0) break;
      known = known.map((knowledge, viewer) => knowledge.after(this.observation(step, seat, viewer)));
    } while (path.length < this.horizon && !game.outcome(state));

    const rewards = this.rewards(this.playOut(state, this.horizon - path.length));
    for (const { seat, arm } of path) {
      arm.tries++;
      arm.total += itemAt(rewards, seat);
    }
  }

  private step(state: T['state'], seat: Seat, knowledge: Knowledge<T['move']>): Step<T> {
    const { game, random } = this;
    const view = game.view(state, seat);
    const armOf = (move: T['move']): Arm<T['move']> =>
      knowledge.arm(game.formatMove(move, this.turn.options), move);
    let arms = game.legalMoves(view, seat).map(armOf);
    if (arms.length === 0) {
      // Moves too many to list are drawn one by one, ever more seldom.
      if (knowledge.arms.size ** 2 <= knowledge.visits++) armOf(anyLegalMove(game, view, seat, random));
      arms = [...knowledge.arms.values()];
    }
    let lucky = false;
    const watched: Random = {
      below(limit) {
        lucky = true;
        return random.below(limit);
      },
    };
    let arm = mostPromising(arms, this.spread, random);
    let played = game.play(state, arm.move, seat, watched);
    if (!played.ok) {
      // A drawn move that suited one sampled state need not suit this one.
      arm = armOf(anyLegalMove(game, view, seat, random));
      played = game.play(state, arm.move, seat, watched);
    }
    return { arm, played: unwrap(played), lucky };
  }

  /** A move as one seat sees it. Events are spelled out only where the move alone does not settle them. */
  private observation({ arm: { move }, played, lucky }: Step<T>, mover: Seat, viewer: Seat): string {
    const { game, turn } = this;
    const hidden = viewer !== mover && game.isSecret?.(move, turn.options);
    const seen = `${mover} ${hidden ? '' : game.formatMove(move, turn.options)}`;
    if (!lucky && !played.revealed) return seen;
    const events = played.events.filter(({ onlyFor }) => (onlyFor ?? viewer) === viewer);
    return `${seen} ${digest(JSON.stringify(events))}`;
  }

  private anyMover(state: T['state']): Seat {
    const movers = this.game.toMove(state);
    return movers.length === 1 ? itemAt(movers, 0) : pick(movers, this.random);
  }

  private playOut(start: T['state'], moves: number): T['state'] {
    const { game, random } = this;
    let state = start;
    for (let made = 0; made < moves && !game.outcome(state); made++) {
      const seat = this.anyMover(state);
      state = unwrap(
        game.play(state, anyLegalMove(game, game.view(state, seat), seat, random), seat, random),
      ).state;
    }
    return state;
  }

  /** By seat: 1 for a win and a half for a draw, or for a lone seat its score. */
  private rewards(state: T['state']): number[] {
    const { game, roots, spread } = this;
    const merits = (): number[] =>
      game
        .scores(game.view(state, 'hindsight'))
        .map((score) => (isLowerBetter({ game, options: this.turn.options }) ? -1 : 1) * (score ?? 0));
    if (roots.length > 1) {
      const { winner } = game.outcome(state) ?? higherScoreWins(merits());
      return roots.map((_, seat) => (winner === null ? 0.5 : Number(winner === seat)));
    }
    // Solving only breaks ties, which is enough for a puzzle that keeps no score.
    const merit = itemAt(merits(), 0) + (game.outcome(state)?.winner === 0 ? 0.5 : 0);
    spread.least = Math.min(spread.least, merit);
    spread.most = Math.max(spread.most, merit);
    return [merit];
  }
}

interface Step<T extends GameTypes> {
  readonly arm: Arm<T['move']>;
  readonly played: Played<T>;
  /** The move drew randomness. */
  readonly lucky: boolean;
}

/** FNV-1a, so that a tree does not hold every list of events that it has met. */
function digest(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

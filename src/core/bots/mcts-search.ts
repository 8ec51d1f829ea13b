import type { Turn } from '../match/player.ts';
import type { Game, GameTypes, Played, Seat } from '../rules/game.ts';
import { fastRandom, type Random } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';
import { sameData } from '../rules/same-data.ts';
import { anyLegalMove } from './bot.ts';
import type { Evaluation } from './evaluation.ts';
import { anyMover, Playouts } from './mcts-playout.ts';
import { HORIZON, type Rewards, rewardsOf } from './mcts-rewards.ts';
import {
  Arm,
  byTrust,
  Knowledge,
  type MoveRecord,
  mostPromising,
  proofOf,
  type Spread,
} from './mcts-tree.ts';
import {
  type Budget,
  EVALUATION_WORK,
  limitOf,
  openState,
  playListed,
  type RatedMove,
  type Search,
  WatchedRandom,
  WIN,
} from './search.ts';

/** These bound the memory of a long search. */
const MOST_VISITS = 200_000;
const MOST_ARMS = 2_000_000;
/** No move ends a game against the clock, so it is judged this many moves on. */
const TIMED_HORIZON = 8;
/** A move that was tried less is too much of a guess to be shown in a line. */
const TRIES_IN_A_LINE = 8;

interface Step<T extends GameTypes> {
  /** Those that were on offer. */
  readonly arms: readonly Arm<T['move']>[];
  readonly arm: Arm<T['move']>;
  readonly played: Played<T>;
  /** The move drew randomness. */
  readonly lucky: boolean;
  /** Every seat knows the position, before the move and after it. */
  readonly certain: boolean;
}

/**
 * Monte Carlo tree search. From the first secret or chance on, each seat has a tree of its own, which branches
 * only on what that seat sees. So no seat in the search answers a secret move, and every seat answers the dice.
 */
export class TreeSearch<T extends GameTypes> implements Search<T> {
  private readonly spread: Spread;
  private readonly game: Game<T>;
  private readonly seats: number;
  private readonly horizon: number;
  private readonly playoutHorizon: number;
  /** The work of judging where a playout ends. */
  private readonly judging: number;
  private readonly rewards: Rewards<T>;
  private readonly playouts: Playouts<T>;
  private turn: Turn<T>;
  private open: { readonly state: T['state'] } | undefined;
  private root = new Knowledge<T['move']>();
  private sawChance = false;
  private hasJudged = false;
  private iterations = 0;
  private work = 0;

  constructor(game: Game<T>, turn: Turn<T>, evaluation?: Evaluation<T>) {
    this.game = game;
    this.turn = turn;
    this.open = openState(game, turn);
    this.seats = game.seats(turn.options);
    this.horizon = game.timeLimit?.(turn.options) === undefined ? HORIZON : TIMED_HORIZON;
    this.playoutHorizon = evaluation ? 0 : this.horizon;
    this.judging = evaluation ? EVALUATION_WORK : 1;
    this.rewards = rewardsOf(game, turn.options, evaluation);
    this.playouts = new Playouts(game, turn.options);
    this.spread = { least: 0, most: this.seats > 1 ? WIN : 0 };
  }

  get range(): number {
    return this.spread.most - this.spread.least;
  }

  /** Keeps what it knows for a later turn. False unless the moves since then lead there, with no secret or chance. */
  follow(turn: Turn<T>): boolean {
    const { game, open } = this;
    const since = turn.history.slice(this.turn.history.length);
    if (!open || since.length === 0 || !sameData(turn.options, this.turn.options)) return false;
    const dice = new WatchedRandom(fastRandom(0));
    let { state } = open;
    let root: Knowledge<T['move']> | undefined = this.root;
    for (const { seat, move: text } of since) {
      if (text === null || game.outcome(state) || !sameData(game.toMove(state), [seat])) return false;
      const move = game.parseMove(text, turn.options);
      const played = move.ok ? game.play(state, move.value, seat, dice) : move;
      if (!move.ok || !played.ok || dice.drawn) return false;
      const record = this.playouts.recordOf(move.value, seat);
      root = root?.listed?.find((arm) => arm.record === record)?.next;
      state = played.value.state;
    }
    if (!sameData(game.view(state, turn.seat), turn.view)) return false;
    this.turn = turn;
    this.open = { state };
    this.root = root ?? new Knowledge();
    this.playouts.fade();
    return true;
  }

  think(budget: Budget, random: Random, rival?: { readonly move: T['move'] }): void {
    const isSpent = limitOf(budget, this.work);
    const { root, turn } = this;
    this.findEndings(random);
    const armOf = (move: T['move']): Arm<T['move']> => {
      const record = this.playouts.recordOf(move, turn.seat);
      return root.listed?.find((arm) => arm.record === record) ?? root.arm(record, move);
    };
    const [favourite] = rival ? this.ranked() : [];
    const compared = rival ? [armOf(rival.move), favourite ?? armOf(rival.move)] : [];
    const most = Math.min(MOST_VISITS, MOST_ARMS / root.armsOf(turn.seat).length);
    for (let done = 0; done < (budget.iterations ?? Infinity); done++) {
      const [first] = compared.filter(({ proof }) => !proof).sort((one, other) => one.tries - other.tries);
      if (rival ? !first : root.listed && proofOf(root.listed, this.seats)) return;
      this.iterate(first, random);
      if (first) first.forcedTries++;
      // The rival has a share of memory of its own.
      if (isSpent(this.work) || (first ? 2 * first.tries : root.visits) >= most) return;
    }
  }

  rated(): RatedMove<T>[] {
    return this.ranked().map((arm) => {
      const { move, proof, tries, squares } = arm;
      const line = [move];
      for (let known = arm.next; known?.listed; ) {
        const [reply] = this.inOrder(known.listed);
        if (!reply || (!reply.proof && reply.tries < TRIES_IN_A_LINE)) break;
        line.push(reply.move);
        known = reply.next;
      }
      // One imagined result at the far end keeps a few equal ones from looking sure.
      const variance = squares / tries - arm.value ** 2 + this.range ** 2 / tries;
      const error = proof || this.keepsBest ? 0 : Math.sqrt(Math.max(0, variance) / tries);
      return { move, value: this.valueOf(arm), error, proven: proof !== undefined, line };
    });
  }

  /** Alone and with no chance, any game that it has seen can be played again, so the best one counts and not the mean. */
  private get keepsBest(): boolean {
    return this.seats === 1 && this.open !== undefined && !this.sawChance;
  }

  private valueOf(arm: Arm<T['move']>): number {
    return this.keepsBest && !arm.proof ? arm.most : arm.value;
  }

  private inOrder(arms: readonly Arm<T['move']>[]): Arm<T['move']>[] {
    const trusted = byTrust(arms, this.seats);
    return this.keepsBest ? trusted.sort((one, other) => this.valueOf(other) - this.valueOf(one)) : trusted;
  }

  private ranked(): Arm<T['move']>[] {
    return this.inOrder(this.root.armsOf(this.turn.seat));
  }

  /** Even the shortest search must see a move that ends the game. */
  private findEndings(random: Random): void {
    const { game, open, root, turn } = this;
    if (!open) return;
    this.offered(open.state, turn.seat, root, true, random);
    for (const arm of root.listed?.filter(({ tries, proof }) => tries === 0 && !proof) ?? []) {
      const dice = new WatchedRandom(random);
      const { state } = playListed(game, turn.options, open.state, arm.move, turn.seat, dice);
      if (!dice.drawn && game.outcome(state)) arm.proof = { rewards: this.judge(state, 1), moves: 1 };
    }
  }

  /** Goes down the trees until a move is new, plays on at random, and credits the moves on the way. */
  private iterate(first: Arm<T['move']> | undefined, random: Random): void {
    const { game, turn, open } = this;
    let state = open ? open.state : game.sample?.(turn.view, turn.seat, random);
    let known = Array.from({ length: this.seats }, () => this.root);
    const path: Step<T>[] = [];
    for (let certain = open !== undefined; ; ) {
      const seat = path.length === 0 ? turn.seat : anyMover(game, state, random);
      const knowledge = itemAt(known, seat);
      const arms = this.offered(state, seat, knowledge, certain, random);
      knowledge.visits++;
      // Nothing is left to learn of a first move that is proven.
      const unsure = path.length === 0 ? arms.filter(({ proof }) => !proof) : arms;
      const chosen = (path.length === 0 && first) || mostPromising(unsure, this.spread, random);
      const step = this.step(state, knowledge, arms, chosen, random);
      const { arm } = step;
      path.push(step);
      ({ certain } = step);
      ({ state } = step.played);
      if (arm.proof) break;
      if (game.outcome(state)) {
        if (certain) arm.proof = { rewards: this.judge(state, path.length), moves: 1 };
        break;
      }
      if (arm.tries === 0 || path.length >= this.horizon) break;
      if (certain) arm.next ??= new Knowledge();
      known = known.map((own, viewer) => (certain && arm.next) || own.after(this.observation(step, viewer)));
    }

    const made = path.map(({ arm }) => arm.record);
    const dice = new WatchedRandom(random);
    const rewards =
      path.at(-1)?.arm.proof?.rewards ??
      this.judge(this.playouts.play(state, made, this.playoutHorizon, random, dice), made.length);
    this.sawChance ||= dice.drawn;
    this.work += made.length + this.judging;
    this.credit(path, made, rewards);
  }

  private judge(state: T['state'], moves: number): readonly number[] {
    const { spread } = this;
    const rewards = this.rewards(state, this.turn.history.length + moves);
    if (this.seats > 1) return rewards;
    const merit = itemAt(rewards, 0);
    spread.least = this.hasJudged ? Math.min(spread.least, merit) : merit;
    spread.most = this.hasJudged ? Math.max(spread.most, merit) : merit;
    this.hasJudged = true;
    return rewards;
  }

  /** From the last move back, so that at each decision the moves already credited are those made from then on. */
  private credit(path: readonly Step<T>[], made: readonly MoveRecord[], rewards: readonly number[]): void {
    const iteration = this.iterations++;
    for (let index = made.length - 1; index >= 0; index--) {
      const record = itemAt(made, index);
      const reward = itemAt(rewards, record.seat);
      if (record.iteration !== iteration) {
        record.iteration = iteration;
        record.tries++;
        record.total += reward;
      }
      const step = path[index];
      if (!step) continue;
      const { arm, arms } = step;
      arm.tries++;
      arm.total += reward;
      arm.squares += reward ** 2;
      arm.most = Math.max(arm.most, reward);
      for (const other of arms) {
        if (other.record.iteration !== iteration) continue;
        other.laterTries++;
        other.laterTotal += reward;
      }
      const proof = path[index + 1]?.arm.proof && arm.next?.listed && proofOf(arm.next.listed, this.seats);
      if (proof) arm.proof = { rewards: proof.rewards, moves: proof.moves + 1 };
    }
  }

  private offered(
    state: T['state'],
    seat: Seat,
    knowledge: Knowledge<T['move']>,
    certain: boolean,
    random: Random,
  ): readonly Arm<T['move']>[] {
    if (knowledge.listed) return knowledge.listed;
    const { game, playouts } = this;
    const view = game.view(state, seat);
    const moves = game.legalMoves(view, seat);
    const armOf = (move: T['move']): Arm<T['move']> => knowledge.arm(playouts.recordOf(move, seat), move);
    if (moves.length === 0) {
      // Moves too many to list are drawn one by one, ever more seldom.
      if (knowledge.armsOf(seat).length ** 2 <= knowledge.visits)
        armOf(anyLegalMove(game, view, seat, random));
      return knowledge.armsOf(seat);
    }
    if (!certain || game.toMove(state).length > 1) return moves.map(armOf);
    knowledge.listed = moves.map((move) => new Arm(move, playouts.recordOf(move, seat)));
    return knowledge.listed;
  }

  private step(
    state: T['state'],
    knowledge: Knowledge<T['move']>,
    arms: readonly Arm<T['move']>[],
    chosen: Arm<T['move']>,
    random: Random,
  ): Step<T> {
    const { game } = this;
    const { seat } = chosen.record;
    const dice = new WatchedRandom(random);
    let arm = chosen;
    const tried = knowledge.listed ? undefined : game.play(state, arm.move, seat, dice);
    if (tried && !tried.ok) {
      // A drawn move that suited one sampled state need not suit this one.
      const move = anyLegalMove(game, game.view(state, seat), seat, random);
      arm = knowledge.arm(this.playouts.recordOf(move, seat), move);
    }
    const played = tried?.ok ? tried.value : playListed(game, this.turn.options, state, arm.move, seat, dice);
    const lucky = dice.drawn;
    this.sawChance ||= lucky;
    return { arms, arm, played, lucky, certain: knowledge.listed !== undefined && !lucky };
  }

  /** A move as one seat sees it. Events are spelled out only where the move alone does not settle them. */
  private observation({ arm: { move, record }, played, lucky }: Step<T>, viewer: Seat): string {
    const { game, turn } = this;
    const hidden = viewer !== record.seat && game.isSecret?.(move, turn.options);
    const seen = `${viewer} ${record.seat} ${hidden ? '' : game.formatMove(move, turn.options)}`;
    if (!lucky && !played.revealed) return seen;
    const events = played.events.filter(({ onlyFor }) => (onlyFor ?? viewer) === viewer);
    return `${seen} ${digest(JSON.stringify(events))}`;
  }
}

/** FNV-1a, so that a tree does not hold every list of events that it has met. */
function digest(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

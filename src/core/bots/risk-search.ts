import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import { fastRandom, pick, type Random, shuffled } from '../rules/random.ts';
import { type Budget, limitOf, openState, playListed, type RatedMove, type Search, WIN } from './search.ts';

/** Of each turn's moves, no more than `tries` are looked at. */
const SURVEY = { games: 4, turns: 12, tries: 40 };
/** Further samples would not change a figure that is shown. */
const MOST_SAMPLES = 10_000;

function fails<T extends GameTypes>(game: Game<T>, state: T['state']): boolean {
  return game.outcome(state)?.winner === null;
}

function isScored<T extends GameTypes>(game: Game<T>, view: T['view']): boolean {
  return typeof game.scores(view)[0] === 'number';
}

/**
 * A puzzle with a secret and no score, where on most turns of a few random games a move could fail at once.
 * Its rules must say `revealed`, or a safe move could not be told from an idle one.
 */
export function isMinefield<T extends GameTypes>(game: Game<T>, turn: Turn<T>): boolean {
  const { options } = turn;
  // A deal may be slow, so most games are ruled out without one.
  if (game.seats(options) > 1 || isScored(game, turn.view) || openState(game, turn)) return false;
  const random = fastRandom('survey');
  const dangers: boolean[] = [];
  let reveals = false;
  for (let played = 0; played < SURVEY.games; played++) {
    let state = game.setUp(options, random);
    for (let made = 0; made < SURVEY.turns && !game.outcome(state); made++) {
      const view = game.view(state, 0);
      const moves = shuffled(game.legalMoves(view, 0), random).slice(0, SURVEY.tries);
      if (moves.length === 0 || isScored(game, view)) return false;
      const after = moves.map((move) => playListed(game, options, state, move, 0, random));
      const safe = after.filter((next) => !fails(game, next.state));
      reveals ||= safe.some(({ revealed }) => revealed);
      dangers.push(safe.length < after.length);
      state = pick(safe.length > 0 ? safe : after, random).state;
    }
  }
  return reveals && 2 * dangers.filter(Boolean).length > dangers.length;
}

interface Trials<Move> {
  readonly move: Move;
  failures: number;
  /** In some sample it uncovered something or ended the game, as a flag never does. */
  acts: boolean;
}

/**
 * Tries every move on many samples of the secret, and values it by how often it does not fail at once.
 * Random playouts hardly ever clear a minefield, so a tree search would only learn to put off the end with flags.
 */
export class RiskSearch<T extends GameTypes> implements Search<T> {
  private readonly game: Game<T>;
  private readonly turn: Turn<T>;
  private readonly trials: readonly Trials<T['move']>[];
  private samples = 0;

  constructor(game: Game<T>, turn: Turn<T>, random: Random) {
    this.game = game;
    this.turn = turn;
    const moves = shuffled(game.legalMoves(turn.view, turn.seat), random);
    this.trials = moves.map((move) => ({ move, failures: 0, acts: false }));
  }

  get range(): number {
    return this.trials.some(({ acts, failures }) => acts && failures < this.samples) ? WIN : 0;
  }

  think(budget: Budget, random: Random): void {
    const { game, trials } = this;
    const { view, seat, options } = this.turn;
    const isSpent = limitOf(budget, 0);
    for (let done = 1; this.samples < MOST_SAMPLES; done++) {
      const state = game.sample?.(view, seat, random);
      for (const trial of trials) {
        const played = playListed(game, options, state, trial.move, seat, random);
        if (fails(game, played.state)) trial.failures++;
        trial.acts ||= played.revealed === true || game.outcome(played.state) !== null;
      }
      this.samples++;
      if (done >= (budget.iterations ?? Infinity) || isSpent(done * trials.length)) return;
    }
  }

  /** Moves that uncover nothing are left out, unless all the others are sure to fail. */
  rated(): RatedMove<T>[] {
    const { samples, trials } = this;
    return (this.range > 0 ? trials.filter(({ acts }) => acts) : trials)
      .toSorted((one, other) => one.failures - other.failures)
      .map(({ move, failures }) => {
        const risk = failures / samples;
        // One imagined result at the far end keeps a few equal ones from looking sure.
        const error = WIN * Math.sqrt((risk * (1 - risk) + 1 / samples) / samples);
        return { move, value: WIN * (1 - risk), error, proven: false, line: [move], isRisky: failures > 0 };
      });
  }
}

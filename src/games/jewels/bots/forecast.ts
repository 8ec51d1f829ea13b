import type { Random } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { gridOf, type JewelsOptions } from '../options.ts';
import type { Side } from '../rules.ts';
import { movesOf, type Swap } from '../runs.ts';
import { Prospects, weigh } from './prospects.ts';
import { at, type Field } from './simulator/field.ts';
import { Guesses } from './simulator/guesses.ts';
import { listMoves, moveList } from './simulator/moves.ts';
import { Simulator, unseen } from './simulator/simulator.ts';
import { weightsFor } from './weights.ts';

/** Cells of simulated boards that a busy core gets through in a millisecond. It turns time into repeatable work. */
const CELLS_PER_MS = 10_000;

/** On a slow device the clock cuts the work short, once it has taken this many times too long. */
const PATIENCE = 3;

/** A move, with the means of its samples so far. */
export interface Estimate {
  readonly swap: Swap;
  samples: number;
  /** What the move itself scores. */
  points: number;
  /** The same, plus what the next few moves can be expected to score. */
  worth: number;
}

export function unsampled(swap: Swap): Estimate {
  return { swap, samples: 0, points: 0, worth: 0 };
}

/** Estimates moves over imagined refills. It is given one side's board, and nothing that could foretell the real ones. */
export class Forecast {
  readonly moves: readonly Swap[];
  private readonly simulator: Simulator;
  private readonly prospects: Prospects;
  private readonly guesses: Guesses;
  private readonly root: Field;
  private readonly next: Field;
  private readonly leaf: Field;
  private readonly replies: Int32Array;
  /** Absent on the last move, after which the board is worth nothing. */
  private readonly weights: Float64Array | undefined;
  private simulated = 0;

  constructor(options: JewelsOptions, { jewels, movesLeft }: Side, random: Random) {
    this.moves = movesOf(gridOf(options), jewels);
    this.simulator = new Simulator(options);
    const { frame } = this.simulator;
    this.prospects = new Prospects(frame, options.colours);
    this.guesses = new Guesses(options.columns, options.colours, random);
    this.root = frame.fieldOf(jewels);
    this.next = this.root.slice();
    this.leaf = this.root.slice();
    this.replies = moveList(frame);
    const horizon = (movesLeft ?? Infinity) - 2;
    this.weights = horizon < 0 ? undefined : weightsFor(options, horizon);
  }

  /** Successive halving: each round gets an equal share of the time, and the better half goes on. */
  best(ms: number): Estimate {
    let contenders = this.moves.map(unsampled);
    const rounds = Math.ceil(Math.log2(contenders.length));
    while (contenders.length > 1) {
      this.sample(contenders, ms / rounds);
      contenders = contenders
        .sort((first, second) => second.worth - first.worth)
        .slice(0, Math.ceil(contenders.length / 2));
    }
    return itemAt(contenders, 0);
  }

  /** Adds samples to each estimate, at least one and equally many. */
  sample(estimates: readonly Estimate[], ms: number): void {
    const enough = this.simulated + (ms * CELLS_PER_MS) / this.simulator.frame.places.length;
    const deadline = performance.now() + ms * PATIENCE;
    do {
      this.guesses.redraw();
      for (const estimate of estimates) this.sampleOnce(estimate);
    } while (this.simulated < enough && performance.now() < deadline);
  }

  private sampleOnce(estimate: Estimate): void {
    const { simulator, next } = this;
    next.set(this.root);
    this.guesses.rewind();
    const points = simulator.play(
      next,
      simulator.frame.placeOf(estimate.swap[0]),
      simulator.frame.placeOf(estimate.swap[1]),
      this.guesses,
    );
    const worth = points + (this.weights ? this.bestReply(this.weights) : 0);
    this.simulated++;
    estimate.samples++;
    estimate.points += (points - estimate.points) / estimate.samples;
    estimate.worth += (worth - estimate.worth) / estimate.samples;
  }

  /** The second move is chosen without its own refills, or it would profit from luck that nobody can foresee. */
  private bestReply(weighting: Float64Array): number {
    const { simulator, next, leaf, replies, prospects } = this;
    const length = listMoves(simulator.frame, next, replies);
    if (length === 0) return weigh(prospects.measure(next, 0), weighting);
    let best = -Infinity;
    for (let index = 0; index < length; index += 2) {
      leaf.set(next);
      const points = simulator.play(leaf, at(replies, index), at(replies, index + 1), unseen);
      best = Math.max(best, points + weigh(prospects.measure(leaf, simulator.steps), weighting));
    }
    this.simulated += length / 2;
    return best;
  }
}

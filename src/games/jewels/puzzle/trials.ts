import type { Match } from '../../../core/match/match.ts';
import { streamOf } from '../../../core/match/seed.ts';
import type { Random } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { type Care, Glance } from '../bots/glance.ts';
import type { Field, Place } from '../bots/simulator/field.ts';
import { listMoves, moveList } from '../bots/simulator/moves.ts';
import { Simulator } from '../bots/simulator/simulator.ts';
import { weightsFor } from '../bots/weights.ts';
import { LONGEST_CASCADE } from '../cascade.ts';
import { reshuffle } from '../deal.ts';
import { gridOf, type JewelsOptions } from '../options.ts';
import type { JewelsGame } from '../rules.ts';
import { runsOf, type Swap } from '../runs.ts';

/** Against a clock, a bot is held to the pace of a person who looks before swapping. */
const SECONDS_A_MOVE = 3;

/** A game played to its end. */
export interface Trial {
  readonly swaps: readonly Swap[];
  readonly score: number;
}

export function movesIn({ moves, seconds }: JewelsOptions): number {
  return Math.min(moves ?? Infinity, Math.floor((seconds ?? Infinity) / SECONDS_A_MOVE));
}

/** Plays one board many times over. It is a fast version of a bot in a `Match`, with the same points. */
export class Trials {
  private readonly start: Match<JewelsGame>;
  private readonly random: Random;
  private readonly simulator: Simulator;
  private readonly glance: Glance;
  private readonly list: Int32Array;
  /** For each move of the game. */
  private readonly weights: readonly Float64Array[];

  constructor(start: Match<JewelsGame>, random: Random) {
    const { options } = start;
    const length = movesIn(options);
    this.start = start;
    this.random = random;
    this.simulator = new Simulator(options);
    this.glance = new Glance(this.simulator, options.colours);
    this.list = moveList(this.simulator.frame);
    this.weights = Array.from({ length }, (_, made) => weightsFor(options, length - made - 1));
  }

  /** With `real` refills, the jewels drop that a player who made the same swaps would get. */
  play(care: Care, refills: 'real' | 'imagined'): Trial {
    const { start } = this;
    const { frame } = this.simulator;
    const field = frame.fieldOf(itemAt(start.state.sides, 0).jewels);
    let score = 0;
    const swaps = this.weights.map((weights, made): Swap => {
      const [one, other] = this.glance.choose(field, care, weights, this.random);
      const random = refills === 'real' ? streamOf(start.seed, `0/${made}`) : this.random;
      score += this.swap(field, one, other, random);
      return [frame.cellOf(one), frame.cellOf(other)];
    });
    return { swaps, score };
  }

  private swap(field: Field, one: Place, other: Place, random: Random): number {
    const { simulator } = this;
    const { frame } = simulator;
    const { options } = this.start;
    const grid = gridOf(options);
    const points = simulator.play(field, one, other, { next: () => 1 << random.below(options.colours) });
    const wasCutShort = simulator.steps === LONGEST_CASCADE && runsOf(grid, frame.boardOf(field)).length > 0;
    if (wasCutShort || listMoves(frame, field, this.list) === 0)
      field.set(frame.fieldOf(reshuffle(grid, frame.boardOf(field), options.colours, random).jewels));
    return points;
  }
}

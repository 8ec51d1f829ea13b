import type { Bot } from '../../../core/bots/bot.ts';
import type { Random } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { JewelsGame } from '../rules.ts';
import { Prospects, weigh } from './prospects.ts';
import { at, type Field, type Place } from './simulator/field.ts';
import { listMoves, moveList } from './simulator/moves.ts';
import { Simulator, unseen } from './simulator/simulator.ts';
import { weightsFor } from './weights.ts';

/** How well a bot looks at the board. None sees a new jewel before it drops. */
export interface Care {
  /** It chooses among so many swaps, noticed at random. */
  readonly notices: number;
  /** It weighs the board that a swap leaves, and not only the points in sight. */
  readonly plans: boolean;
}

/** Chooses as a person does: the best of the swaps that it notices, one move ahead. */
export class Glance {
  private readonly simulator: Simulator;
  private readonly prospects: Prospects;
  private readonly list: Int32Array;
  private readonly scratch: Field;

  constructor(simulator: Simulator, colours: number) {
    this.simulator = simulator;
    this.prospects = new Prospects(simulator.frame, colours);
    this.list = moveList(simulator.frame);
    this.scratch = new Int32Array(simulator.frame.size);
  }

  choose(field: Field, { notices, plans }: Care, weights: Float64Array, random: Random): [Place, Place] {
    const { simulator, list, scratch } = this;
    const count = listMoves(simulator.frame, field, list) / 2;
    const unnoticed = Array.from({ length: count }, (_, move) => 2 * move);
    let best = 0;
    let bestWorth = -Infinity;
    for (let noticed = 0; noticed < Math.min(notices, count); noticed++) {
      const index = itemAt(unnoticed.splice(random.below(unnoticed.length), 1), 0);
      scratch.set(field);
      const points = simulator.play(scratch, at(list, index), at(list, index + 1), unseen);
      const worth = points + (plans ? weigh(this.prospects.measure(scratch, simulator.steps), weights) : 0);
      if (worth > bestWorth) [best, bestWorth] = [index, worth];
    }
    return [at(list, best), at(list, best + 1)];
  }
}

export function glancingBot(care: Care): Bot<JewelsGame> {
  return {
    chooseMove({ view, seat, options }, { random }) {
      const { jewels, movesLeft } = itemAt(view.sides, seat);
      const simulator = new Simulator(options);
      const { frame } = simulator;
      const weights = weightsFor(options, (movesLeft ?? Infinity) - 1);
      const glance = new Glance(simulator, options.colours);
      const [one, other] = glance.choose(frame.fieldOf(jewels), care, weights, random);
      return [frame.cellOf(one), frame.cellOf(other)];
    },
  };
}

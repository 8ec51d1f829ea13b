import type { Game, GameTypes, Seat } from '../rules/game.ts';
import { pick, type Random } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';
import { anyLegalMove } from './bot.ts';
import type { MoveRecord } from './mcts-tree.ts';
import { keyOf, playListed } from './search.ts';

/** A playout makes the best of this many moves drawn at random. */
const DRAWS = 3;

export function anyMover<T extends GameTypes>(game: Game<T>, state: T['state'], random: Random): Seat {
  const movers = game.toMove(state);
  return movers.length === 1 ? itemAt(movers, 0) : pick(movers, random);
}

/** Plays games out at random, leaning to the moves that have done well so far, such as a corner in Reversi. */
export class Playouts<T extends GameTypes> {
  private readonly game: Game<T>;
  private readonly options: T['options'];
  /** By seat, then by `keyOf`. */
  private readonly records = [new Map<unknown, MoveRecord>(), new Map<unknown, MoveRecord>()];

  constructor(game: Game<T>, options: T['options']) {
    this.game = game;
    this.options = options;
  }

  recordOf(move: T['move'], seat: Seat): MoveRecord {
    const records = itemAt(this.records, seat);
    const key = keyOf(this.game, move, this.options);
    let record = records.get(key);
    if (!record) {
      record = { seat, tries: 0, total: 0, iteration: -1 };
      records.set(key, record);
    }
    return record;
  }

  /** Halves the weight of what was learnt, for a position that has moved on. */
  fade(): void {
    for (const record of this.records.flatMap((records) => [...records.values()])) {
      record.tries /= 2;
      record.total /= 2;
    }
  }

  /** Adds each move to `made`, until that has `most`. The rules draw on `dice`. */
  play(start: T['state'], made: MoveRecord[], most: number, random: Random, dice: Random): T['state'] {
    const { game } = this;
    let state = start;
    while (made.length < most && !game.outcome(state)) {
      const seat = anyMover(game, state, random);
      const view = game.view(state, seat);
      const moves = game.legalMoves(view, seat);
      let move = moves.length > 0 ? pick(moves, random) : anyLegalMove(game, view, seat, random);
      // Moves too many to list are too many to remember.
      let record = moves.length > 0 ? this.recordOf(move, seat) : { seat, tries: 0, total: 0, iteration: -1 };
      for (let draw = 1; draw < Math.min(DRAWS, moves.length); draw++) {
        const other = pick(moves, random);
        const its = this.recordOf(other, seat);
        if (record.tries === 0 || (its.tries > 0 && its.total / its.tries <= record.total / record.tries))
          continue;
        move = other;
        record = its;
      }
      made.push(record);
      state = playListed(game, this.options, state, move, seat, dice).state;
    }
    return state;
  }
}

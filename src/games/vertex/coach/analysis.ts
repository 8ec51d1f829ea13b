import { itemsOf } from '../../../core/match/chain.ts';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { APEX, ownerOf } from '../board.ts';
import { afterChip, type Move, movesOf, type Position } from '../rules.ts';
import { type Field, fieldOf } from '../search/field.ts';
import { type Effort, Search } from '../search/search.ts';

/** A way to finish the turn, with the mover's chance of winning in per cent. */
export interface Line {
  readonly moves: readonly Move[];
  readonly chance: number;
}

/** Values the positions of one game, for two sides that both play well. */
export class Analysis {
  private readonly search: Search;
  private readonly effort: Effort;
  /** Many orders of chips end a turn alike. */
  private readonly known = new Map<string, number>();

  constructor(position: Position, effort: Effort) {
    this.search = new Search({ ...position, styles: ['planner', 'planner'] });
    this.effort = effort;
  }

  /** The best line after each legal move, best first, and shortest first among equals. */
  lines(position: Position): Line[] {
    return movesOf(position)
      .map((move) => {
        const { moves, chance } = this.restOfTurn(afterChip(position, move));
        return { moves: [move, ...moves], chance };
      })
      .sort((first, second) => second.chance - first.chance || first.moves.length - second.moves.length);
  }

  best(position: Position): Line {
    return itemAt(this.lines(position), 0);
  }

  private restOfTurn({ chips, mover, hand }: Position): Line {
    if (ownerOf(chips, APEX) === mover) return { moves: [], chance: 100 };
    return this.search
      .candidates(fieldOf(chips), mover, hand, itemAt(this.effort, 0))
      .map((plan) => ({ moves: itemsOf(plan.moves), chance: this.chanceAfterTurn(plan.field, mover) }))
      .reduce((best, line) => (line.chance > best.chance ? line : best));
  }

  /** The mover's chance just before the hand was dealt. */
  chanceBeforeDeal({ chips, mover }: Position): number {
    return 100 - this.chanceAfterTurn(fieldOf(chips), opponent(mover));
  }

  private chanceAfterTurn(field: Field, seat: Seat): number {
    const key = `${seat} ${field}`;
    const chance =
      this.known.get(key) ?? 100 * this.search.chanceAfterTurn(field, seat, this.effort.slice(1));
    this.known.set(key, chance);
    return chance;
  }
}

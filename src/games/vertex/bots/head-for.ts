import type { Cell } from '../../../core/grid.ts';
import { pickBest, type Random } from '../../../core/random.ts';
import type { Chips } from '../board.ts';
import { stepsTo } from '../routes.ts';
import type { Move } from '../rules.ts';

/** The move that comes nearest to a goal. */
export function headFor(goal: Cell, chips: Chips, moves: readonly Move[], random: Random): Move {
  const steps = stepsTo(chips, goal);
  return pickBest(moves, ({ vertex }) => -(steps[vertex] ?? Infinity), random);
}

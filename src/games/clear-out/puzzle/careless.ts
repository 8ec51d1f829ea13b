import type { Cell } from '../../../core/rules/grid.ts';
import { pick, type Random } from '../../../core/rules/random.ts';
import { afterRemoving, type Board, countTiles, groupsOf, joinedTo } from '../board.ts';
import { CLEARING_BONUS, pointsFor } from '../rules.ts';

/** A tap on any tile that can go, so that large groups tend to go first. Undefined once none can. */
export function carelessTap(board: Board, random: Random): Cell | undefined {
  const cells = groupsOf(board).flat();
  return cells.length > 0 ? pick(cells, random) : undefined;
}

/** The score of a whole game of such taps. It spares the rules' events, which take most of their time. */
export function carelessScore(board: Board, random: Random): number {
  const cell = carelessTap(board, random);
  if (cell === undefined) return countTiles(board) === 0 ? CLEARING_BONUS : 0;
  const group = joinedTo(board, cell);
  return pointsFor(group.length) + carelessScore(afterRemoving(board, group), random);
}

import { itemAt } from '../../core/rules/result.ts';
import { type Board, countTiles, MAX_COLOURS } from './board.ts';

/** The colours on the board, commonest first. */
export function coloursByCount(board: Board): number[] {
  const counts = Array.from({ length: MAX_COLOURS }, (_, colour) => countTiles(board, colour));
  return [...counts.keys()]
    .filter((colour) => counts[colour])
    .sort((first, second) => itemAt(counts, second) - itemAt(counts, first));
}

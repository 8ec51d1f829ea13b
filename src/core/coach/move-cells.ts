import { callPart } from '../bots/author-part.ts';
import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import type { Knowhow } from './knowhow.ts';

const CELL_NAMES = /[a-z]\d+/gi;

/** The cells to mark for a move. Without the author's word, numbers are taken for cells only if the move's text names as many. */
export function cellsOfMove<T extends GameTypes>(
  game: Game<T>,
  { moveCells }: Knowhow<T>,
  { view, options }: Turn<T>,
  move: T['move'],
): readonly Cell[] {
  if (moveCells) return callPart('moveCells', game.id, () => [...moveCells(move, view, options)]);
  const parts: unknown[] = Array.isArray(move) ? move : [move];
  const cells = parts.filter((part) => typeof part === 'number');
  const names = game.formatMove(move, options).match(CELL_NAMES) ?? [];
  return cells.length === parts.length && cells.length === names.length ? cells : [];
}

import { callPart } from '../bots/author-part.ts';
import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import { type Cell, MOST_NAME_LENGTH } from '../rules/grid.ts';
import type { Knowhow } from './knowhow.ts';

const CELL_NAMES = /[a-z]\d+/gi;

/** What may be a move's cells: itself, its items, its `from` and `to`, or its `cell`. */
function partsOf(move: unknown): readonly unknown[] {
  if (Array.isArray(move)) return move;
  if (typeof move !== 'object' || move === null) return [move];
  if ('from' in move && 'to' in move) return [move.from, move.to];
  return 'cell' in move ? [move.cell] : [];
}

/**
 * A point may have any name, so no pattern finds it in a text. But only on a grid of points does `parseCell` call
 * nonsense off the board, and it quotes what it took for one name.
 */
function namesPoints<T extends GameTypes>(
  game: Game<T>,
  options: T['options'],
  move: T['move'],
  text: string,
): boolean {
  const isNumber = typeof move === 'number';
  const spoilt = isNumber ? `¿${text}` : `${text}¿`;
  const read = game.parseMove(spoilt, options);
  if (read.ok || read.refusal.code !== 'off-board') return false;
  // One number that is written as two names is a code for them, and no cell.
  return !isNumber || Reflect.get(read.refusal, 'text') === spoilt.slice(0, MOST_NAME_LENGTH);
}

function checkedCells(id: string, given: unknown): readonly Cell[] {
  if (Array.isArray(given) && given.every(Number.isInteger)) return given;
  throw new Error(`\`moveCells\` of ${id} returned ${JSON.stringify(given)}, which is not a list of cells.`);
}

/** The cells to mark for a move. Without the author's word, numbers are taken for cells only if the move's text names them. */
export function cellsOfMove<T extends GameTypes>(
  game: Game<T>,
  { moveCells }: Knowhow<T>,
  { view, options }: Turn<T>,
  move: T['move'],
): readonly Cell[] {
  if (moveCells) {
    const given = callPart('moveCells', game.id, () => moveCells(move, view, options));
    return checkedCells(game.id, given);
  }
  const parts = partsOf(move);
  const cells = parts.filter((part) => typeof part === 'number');
  if (cells.length === 0 || cells.length < parts.length) return [];
  const text = game.formatMove(move, options);
  return cells.length === text.match(CELL_NAMES)?.length || namesPoints(game, options, move, text)
    ? cells
    : [];
}

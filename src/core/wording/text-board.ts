import type { Turn } from '../match/player.ts';
import type { GameTypes, Seat } from '../rules/game.ts';
import { type Cell, cellAt, columnName, type Grid, rowLength } from '../rules/grid.ts';
import type { Random } from '../rules/random.ts';
import { drawHexagons, drawPoints } from './draw-listed.ts';
import type { GameText } from './game-text.ts';

export type Ink = 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan' | 'dim' | 'bold';

/** Colours text, or returns it as it is. A board must read the same without colour. */
export type Paint = (ink: Ink, text: string) => string;

export interface Terminal<T extends GameTypes, Text extends GameText<T>> {
  readonly text: Text;
  readonly paint: Paint;
  readonly random: Random;
  show(lines: readonly string[]): void;
  ask(prompt: string): Promise<string>;
  decline(refusal: T['refusal']): void;
}

/** How a game is drawn in the terminal. */
export interface TextBoard<T extends GameTypes = GameTypes, Text extends GameText<T> = GameText<T>> {
  draw(view: T['view'], seat: Seat, options: T['options'], text: Text, paint: Paint): readonly string[];
  /** Asks for a move in several parts. Undefined on the turns where one typed line will do. */
  askMove?(turn: Turn<T>, terminal: Terminal<T, Text>): Promise<T['move']> | undefined;
}

/** A grid under its column letters and beside its row numbers. `mark` gives `width` visible characters. */
export function drawGrid(
  grid: Grid,
  mark: (cell: Cell) => string,
  { width = 1, firstRow = 1 } = {},
): string[] {
  if (grid.kind === 'hexagons') return drawHexagons(grid, mark, width, firstRow);
  if (grid.kind === 'points') return drawPoints(grid, mark, width);
  const columns = (row: number): number[] =>
    Array.from({ length: rowLength(grid, row) }, (_, column) => column);
  const indent = (row: number): string =>
    ' '.repeat(((grid.columns - rowLength(grid, row)) * (width + 1)) / 2);
  const rows = Array.from({ length: grid.rows }, (_, row) => {
    const marks = columns(row).map((column) => mark(cellAt(grid, column, row) ?? 0));
    return `${indent(row)}${String(row + firstRow).padStart(2)} ${marks.join(' ')}`;
  });
  const letters = `   ${columns(grid.rows - 1)
    .map((column) => columnName(column).padEnd(width))
    .join(' ')}`;
  return grid.shape === 'square' ? [letters, ...rows] : [...rows, letters];
}

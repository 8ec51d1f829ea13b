import type { Grid } from '../../core/rules/grid.ts';
import { clamp } from '../../core/rules/numbers.ts';
import type { Size } from '../layout.ts';
import { CELL } from './art.ts';
import { gutterOf } from './headers.tsx';

/** A square board with headers, and how its game lets it change to suit a stage. */
export interface Fittable {
  readonly grid: Grid;
  /** As the board is given it. */
  readonly margin: number;
  /** Its rules know no up or down, so its rows and columns may change places. */
  readonly turns?: boolean;
  /** The least and the most that a cell's height may be over its width. */
  readonly stretches?: readonly [least: number, most: number];
  /** The height, in rem, that the rail needs to stand beside the board. */
  readonly railLength?: number;
}

export interface Arrangement {
  readonly turned: boolean;
  /** The rail, a strip for the game's own figures and buttons, is beside the board and not below it. */
  readonly beside: boolean;
}

export interface Fit extends Arrangement {
  readonly stretch: number;
  /** The whole board's width over its height. */
  readonly shape: number;
  /** The shorter side of a cell, and the thickness of the rail, in rem. */
  readonly cell: number;
  readonly rail: number;
  /** The rail has room for words. */
  readonly roomy: boolean;
}

/** In rem, as are all sizes here. */
const ROOMY_STAGE: Size = { width: 40, height: 28 };

function railOf(beside: boolean, roomy: boolean): number {
  if (roomy) return beside ? 10 : 3.5;
  return beside ? 3.25 : 3;
}

/** The largest that a board can be on a stage, in one arrangement. */
export function fitOf(board: Fittable, stage: Size, { turned, beside }: Arrangement): Fit {
  const { grid, margin, stretches = [1, 1] } = board;
  const roomy = stage.width >= ROOMY_STAGE.width && stage.height >= ROOMY_STAGE.height;
  const rail = railOf(beside, roomy);
  const width = Math.max(1, stage.width - (beside ? rail : 0));
  const height = Math.max(1, stage.height - (beside ? 0 : rail));

  const [columns, rows] = turned ? [grid.rows, grid.columns] : [grid.columns, grid.rows];
  const rim = (gutterOf(grid) + margin) / CELL;
  const across = columns + rim;
  const filling = ((across * height) / width - rim) / rows;
  // Whole hundredths keep a drawing's numbers short, and spare it a redraw for every pixel.
  const stretch = clamp(Math.floor(filling * 100) / 100, ...stretches);
  const down = rows * stretch + rim;
  const cell = Math.min(width / across, height / down) * Math.min(1, stretch);
  return { turned, beside, stretch, shape: across / down, cell, rail, roomy };
}

/** The arrangement with the largest cells. Of equal ones, the plainest. */
export function bestFit(board: Fittable, stage: Size): Fit {
  const choices = (allowed: boolean | undefined): boolean[] => (allowed ? [false, true] : [false]);
  const sides = choices(stage.height >= (board.railLength ?? 0));
  return choices(board.turns)
    .flatMap((turned) => sides.map((beside) => fitOf(board, stage, { turned, beside })))
    .reduce((best, fit) => (fit.cell > best.cell ? fit : best));
}

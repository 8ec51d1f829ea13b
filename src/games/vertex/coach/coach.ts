import {
  type CellValue,
  type Coach,
  type Decision,
  gradeOf,
  type Judgement,
} from '../../../core/coach/coach.ts';
import { type Cell, rowOf } from '../../../core/rules/grid.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import type { Random } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { grid, ownerOf, RED, vertices } from '../board.ts';
import { type Move, moveName, type Position, type Vertex } from '../rules.ts';
import { broad, effortFor } from '../search/efforts.ts';
import { Analysis, type Line } from './analysis.ts';
import { type Reason, reasonsFor } from './reasons.ts';

/** All figures are points of the chance of winning. `luck` comes from the deal that follows a turn's last chip. */
export interface VertexJudgement extends Judgement<Reason> {
  /** On the game's first chip: what the opening hand, which follows no move, was worth beyond the average one. */
  readonly openingLuck?: number;
}

const THRESHOLDS = [3, 7, 15] as const;
/** The estimate cannot tell moves apart that are closer than this. */
const NEGLIGIBLE = 0.5;
/** Valuing every legal move costs about as much as this many searches for the best one. */
const SEARCHES_A_JUDGEMENT = 10;
const HINTED_ROWS = 3;

const opening = (line: Line): Move => itemAt(line.moves, 0);

export const coach: Coach<Vertex, Reason> = {
  even: 50,

  async hint({ view }, { random }) {
    const best = new Analysis(view, broad).best(view);
    const move = opening(best);
    const [reason] = reasonsFor(view, best.moves);
    const area = rowsAround(view, move.vertex, random);
    return { move: moveName(move), cells: [move.vertex], area, ...(reason && { reason }) };
  },

  async judge(decision, { ms = 1000 }): Promise<VertexJudgement> {
    const { view, seat } = decision.turn;
    const analysis = new Analysis(view, effortFor(ms / SEARCHES_A_JUDGEMENT, broad));
    const lines = analysis.lines(view);
    const played = itemAt(
      lines.filter((line) => sameData(opening(line), decision.move)),
      0,
    );
    const best = itemAt(lines, 0).chance - played.chance < NEGLIGIBLE ? played : itemAt(lines, 0);
    const loss = best.chance - played.chance;
    // What is just as true of the move played does not explain a loss.
    const shared = loss === 0 ? [] : reasonsFor(view, played.moves).map(({ code }) => code);
    const reason = reasonsFor(view, best.moves).find(({ code }) => !shared.includes(code));
    return {
      best: moveName(opening(best)),
      loss,
      grade: gradeOf(loss, THRESHOLDS),
      evaluation: seat === RED ? played.chance : 100 - played.chance,
      ...luckOf(decision, analysis, played.chance),
      ...(reason && { reason }),
      line: best.moves.map(moveName),
      marks: { seat, best: [opening(best).vertex], played: [decision.move.vertex], values: valuesOf(lines) },
    };
  },
};

function luckOf(
  { turn: { view, seat, history, options }, events, after }: Decision<Vertex>,
  analysis: Analysis,
  expected: number,
): Pick<VertexJudgement, 'luck' | 'openingLuck'> {
  const opens = history.length === 0 && options.firstHand === 'dealt';
  const own = opens && { openingLuck: analysis.best(view).chance - analysis.chanceBeforeDeal(view) };
  if (!events.some(({ code }) => code === 'dealt')) return { ...own };
  const { chance } = analysis.best(after);
  return { ...own, luck: (after.mover === seat ? chance : 100 - chance) - expected };
}

/** Each vertex with the chance of its better chip, hotter the nearer that is to the best. */
function valuesOf(lines: readonly Line[]): CellValue[] {
  const best = itemAt(lines, 0).chance;
  const values = new Map<Cell, CellValue>();
  for (const line of lines.toReversed()) {
    const cell = opening(line).vertex;
    const heat = Math.max(0, 1 - (best - line.chance) / THRESHOLDS[2]);
    values.set(cell, { cell, label: `${Math.round(line.chance)}%`, heat });
  }
  return [...values.values()];
}

/** The free vertices of a few rows, any of which may be the one with the move. */
function rowsAround({ chips }: Position, vertex: Cell, random: Random): Cell[] {
  const wanted = rowOf(grid, vertex) - random.below(HINTED_ROWS);
  const first = clamp(wanted, 0, grid.rows - HINTED_ROWS);
  return vertices.filter((cell) => {
    const row = rowOf(grid, cell);
    return row >= first && row < first + HINTED_ROWS && ownerOf(chips, cell) === undefined;
  });
}

import type { Solver } from '../../../core/bots/solver.ts';
import { cellName } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { Helper } from '../../../core/workers/helper.ts';
import { grid } from '../board.ts';
import type { SetUp } from '../formats/position.ts';
import { type Engine, loadEngine } from '../kernel/engine.ts';
import { countEmpties, finalScore } from '../kernel/positions.ts';
import { analyseWith } from '../kernel/threads.ts';
import { positionOf } from '../rules.ts';
import { problemsIn } from './problems.ts';

export interface Solved {
  /** A square, `pass`, or null when the game is over. */
  readonly move: string | null;
  /** The final disc difference for the side named, with empty squares going to the winner. */
  readonly score: number;
  /** Perfect play to the end, with passes left out. */
  readonly moves: readonly string[];
  readonly nodes: number;
}

/** About how much a solve grows with each empty square. It only sizes the hash table. */
const BRANCHING = 2.3;
/** With more empty squares, only a game that is about to end early can be solved. */
const MOST_EMPTIES = 36;
const BRIEF_TRY = { nodes: 3_000_000 };

/** Undefined for a position that would take days. */
export async function solveSetUp(
  engine: Engine,
  setUp: SetUp,
  helpers?: readonly Helper[],
): Promise<Solved | undefined> {
  const position = positionOf(setUp.discs, setUp.side);
  if (position.mover === null)
    return { move: null, score: finalScore(setUp.discs, setUp.side), moves: [], nodes: 0 };
  const empties = countEmpties(setUp.discs);
  engine.forget(BRANCHING ** empties);
  const limits = empties > MOST_EMPTIES ? BRIEF_TRY : {};
  const { moves: scored, nodes, exact } = await analyseWith(engine, helpers, position, limits);
  if (!exact) return undefined;
  const { score, line } = itemAt(scored, 0);
  const moves = line.map((square) => cellName(grid, square));
  if (position.mover !== setUp.side) return { move: 'pass', score: 0 - score, moves, nodes };
  return { move: itemAt(moves, 0), score, moves, nodes };
}

export const solver: Solver = {
  async *solve(text, { bytes, helpers }) {
    const engine = await loadEngine();
    for await (const { line, setUp: parsed } of problemsIn(text, bytes)) {
      if (!parsed.ok) {
        yield { line, error: parsed.refusal };
        continue;
      }
      const started = performance.now();
      const solved = await solveSetUp(engine, parsed.value, helpers);
      if (!solved) {
        const empties = countEmpties(parsed.value.discs);
        yield {
          line,
          error: `With ${empties} empty squares this is too early to solve. The limit is ${MOST_EMPTIES}.`,
        };
        continue;
      }
      const ms = Math.round(performance.now() - started);
      const { move, score, nodes } = solved;
      const summary = `${move ?? 'game over'} ${score < 0 ? '' : '+'}${score} (${nodes.toLocaleString('en')} nodes, ${ms} ms)`;
      yield { line, fields: { ...solved, ms }, summary };
    }
  },
};

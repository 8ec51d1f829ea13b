import type { Helper } from '../../../core/workers/helper.ts';
import type { Board } from '../board.ts';
import { type Line, loadBeam } from '../kernel/beam.ts';
import type { Budget } from './budget.ts';
import { follow } from './line.ts';
import { bestLine, type Plan } from './search.ts';

/** Searches with a memory of its latest lines, so that whoever follows a plan is never offered a worse one. */
export class Planner {
  private readonly lines = new Map<string, Line>();
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  /** `budget` is started once the kernel has loaded. */
  async plan(board: Board, budget: () => Budget, helpers?: readonly Helper[]): Promise<Plan> {
    const known = this.lines.get(keyOf(board));
    const plan = await bestLine(await loadBeam(), board, budget(), { known, helpers });
    this.remember(board, plan);
    if (plan.moves.length > 1) {
      const next = follow(board, plan.moves.slice(0, 1));
      this.remember(next.board, { moves: plan.moves.slice(1), score: plan.score - next.score });
    }
    return plan;
  }

  private remember(board: Board, line: Line): void {
    const key = keyOf(board);
    if (line.score > (this.lines.get(key)?.score ?? -1)) this.lines.set(key, line);
    const [oldest] = this.lines.keys();
    if (oldest !== undefined && this.lines.size > this.capacity) this.lines.delete(oldest);
  }
}

function keyOf({ columns, slide, tiles }: Board): string {
  return `${columns} ${slide} ${tiles}`;
}

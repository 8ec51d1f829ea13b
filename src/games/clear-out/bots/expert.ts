import type { Bot } from '../../../core/bots/bot.ts';
import { itemAt } from '../../../core/rules/result.ts';
import type { ClearOut } from '../rules.ts';
import { byWork } from '../solver/budget.ts';
import { Planner } from '../solver/planner.ts';

const USUAL_MS = 300;
/** How much slower a device may be before the clock cuts a search short. */
const PATIENCE = 4;

/** Plans the whole game at each move, and keeps to its last plan unless it finds a better. */
export function expert(): Bot<ClearOut> {
  const planner = new Planner(1);
  return {
    async chooseMove({ view: { board } }, { ms = USUAL_MS, helpers }) {
      const { moves } = await planner.plan(board, () => byWork(ms, PATIENCE * ms + 50), helpers);
      return itemAt(moves, 0);
    },
  };
}

import type { Bot } from '../../../core/bots/bot.ts';
import { rowOf } from '../../../core/rules/grid.ts';
import { pickBest } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { colourAt, gridOf, groupsOf } from '../board.ts';
import { coloursByCount } from '../colours.ts';
import type { ClearOut } from '../rules.ts';

/** Greedy: the largest group, whatever it leaves. */
export const beginner: Bot<ClearOut> = {
  chooseMove: ({ view: { board } }, { random }) =>
    itemAt(
      pickBest(groupsOf(board), (group) => group.length, random),
      0,
    ),
};

/** Leaves the commonest colour to gather, and takes the rest from the top so as to break little. */
export const casual: Bot<ClearOut> = {
  chooseMove({ view: { board } }, { random }) {
    const [saved] = coloursByCount(board);
    const lowestCells = groupsOf(board).map((group) => itemAt(group, group.length - 1));
    return pickBest(
      lowestCells,
      (cell) => (colourAt(board, cell) === saved ? 0 : board.rows) - rowOf(gridOf(board), cell),
      random,
    );
  },
};

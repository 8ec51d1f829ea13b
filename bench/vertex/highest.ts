// Always takes the highest legal vertex, leaping with a wild chip where that is higher than any plain move.
// npx tsx src/programs/cli.ts arena vertex expert ./bench/vertex/highest.ts --preset summit --games 2000 --ms 5 --seed final
import type { Bot } from '../../src/core/bots/bot.ts';
import { pickBest } from '../../src/core/rules/random.ts';
import { heightOfVertex } from '../../src/games/vertex/board.ts';
import { movesOf, type Vertex } from '../../src/games/vertex/rules.ts';

const highest: Bot<Vertex> = {
  // At the same height a plain chip goes first, which keeps the wild one for a leap.
  chooseMove: ({ view }, { random }) =>
    pickBest(movesOf(view), ({ vertex, wild }) => 2 * heightOfVertex(vertex) - Number(wild), random),
};

export default highest;

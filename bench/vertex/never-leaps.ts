// A racer that spends wild chips as if they were plain, to show how much `casual` owes to leaping.
// npx tsx src/entries/cli.ts arena vertex expert ./bench/vertex/never-leaps.ts --games 10000 --ms 5 --seed final
import type { Bot } from '../../src/core/bot.ts';
import { casual } from '../../src/games/vertex/bots/by-habit.ts';
import { movesOf, type Vertex } from '../../src/games/vertex/rules.ts';

const neverLeaps: Bot<Vertex> = {
  async chooseMove(turn, thinking) {
    const view = { ...turn.view, hand: { plain: 1, wild: 0 } };
    if (movesOf(view).length === 0) return casual.chooseMove(turn, thinking);
    const { vertex } = await casual.chooseMove({ ...turn, view }, thinking);
    return { vertex, wild: turn.view.hand.plain === 0 };
  },
};

export default neverLeaps;

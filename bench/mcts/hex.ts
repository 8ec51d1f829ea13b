// `mcts`, with the rules alone, against a one-move shortest-path bot on 9×9 Hex.
// npx tsx bench/mcts/hex.ts [GAMES] [MS] [SEED]
import type { Bot, Seat } from '../../dist/lib/api/kit.js';
import { cellsOf, columnOf, mctsBot, neighbours, opponent, pickBest, rowOf } from '../../dist/lib/api/kit.js';
import { gridOf, type Hex, hex } from '../../templates/hex/src/rules.ts';
import { duel } from './duel.ts';

const [games = '20', ms = '1000', seed = 'final'] = process.argv.slice(2);
const options = { size: 9 };
const grid = gridOf(options);

/** The fewest stones that a seat must still place to join its sides. */
function stonesNeeded(stones: readonly (Seat | null)[], seat: Seat): number {
  const lineOf = seat === 0 ? rowOf : columnOf;
  const cost = (cell: number): number => (stones[cell] === null ? 1 : stones[cell] === seat ? 0 : Infinity);
  const needed = cellsOf(grid).map((cell) => (lineOf(grid, cell) === 0 ? cost(cell) : Infinity));
  const waiting = cellsOf(grid).filter((cell) => needed[cell] < Infinity);
  for (const cell of waiting) {
    for (const next of neighbours(grid, cell)) {
      if (needed[cell] + cost(next) >= needed[next]) continue;
      needed[next] = needed[cell] + cost(next);
      waiting.push(next);
    }
  }
  return Math.min(...needed.filter((_, cell) => lineOf(grid, cell) === grid.rows - 1));
}

/** Wins if it can, and else makes its own way as much shorter than the other's as one stone can. */
const shortestPath: Bot<Hex> = {
  chooseMove({ view, seat }, { random }) {
    function worth(cell: number): number {
      const stones = view.stones.with(cell, seat);
      return stonesNeeded(stones, opponent(seat)) - stonesNeeded(stones, seat);
    }
    return pickBest(hex.legalMoves(view, seat), worth, random);
  },
};

await duel({
  game: hex,
  options,
  bots: [() => mctsBot(hex), () => shortestPath],
  games: Number(games),
  ms: Number(ms),
  seed,
});

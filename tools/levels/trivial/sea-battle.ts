import type { Bot } from '../../../src/core/bots/bot.ts';
import { type Cell, columnOf, rowOf } from '../../../src/core/rules/grid.ts';
import { sumOf } from '../../../src/core/rules/numbers.ts';
import { pick, pickBest, type Random } from '../../../src/core/rules/random.ts';
import { casual } from '../../../src/games/sea-battle/bots/casual.ts';
import { checkShip, type Fleet, type Ship } from '../../../src/games/sea-battle/fleet.ts';
import { gridOf, type SeaBattleOptions } from '../../../src/games/sea-battle/options.ts';
import { berthsOf, randomFleet } from '../../../src/games/sea-battle/random-fleet.ts';
import { type SeaBattle, shotsBy } from '../../../src/games/sea-battle/rules.ts';
import { openCells } from '../../../src/games/sea-battle/shots.ts';

/** A random fleet, with each ship in turn moved to the free berth whose cells cost least. */
function fleetDrawnTo(options: SeaBattleOptions, cost: (cell: Cell) => number, random: Random): Fleet {
  const fleet = [...randomFleet(options, random)];
  for (const [ship, berths] of berthsOf(options).entries()) {
    const free = berths.map(({ cells }) => cells).filter((cells) => !checkShip(options, fleet, ship, cells));
    fleet[ship] = pickBest(free, (cells: Ship) => -sumOf(cells, cost), random);
  }
  return fleet;
}

/** Shoots as `casual` does, so that only its fleet is a trick. */
function hiding(
  costs: (size: number, random: Random) => (column: number, row: number) => number,
): Bot<SeaBattle> {
  return {
    chooseMove(turn, thinking) {
      const { view, seat, options } = turn;
      if (view.laid[seat]) return casual.chooseMove(turn, thinking);
      const grid = gridOf(options);
      const cost = costs(options.size, thinking.random);
      return fleetDrawnTo(options, (cell) => cost(columnOf(grid, cell), rowOf(grid, cell)), thinking.random);
    },
  };
}

export const seaBattleTrivial: Record<string, Bot<SeaBattle>> = {
  // One colour and then the other, whatever it hits.
  checkerboard: {
    chooseMove({ view, seat, options }, { random }) {
      if (!view.laid[seat]) return randomFleet(options, random);
      const grid = gridOf(options);
      const colourOf = (cell: Cell): number => (columnOf(grid, cell) + rowOf(grid, cell)) % 2;
      return pickBest(openCells(options, shotsBy(view, seat)), colourOf, random);
    },
  },
  'edge-fleet': hiding((size) => (column, row) => Math.min(column, row, size - 1 - column, size - 1 - row)),
  'clumped-fleet': hiding((size, random) => {
    const lines = Array.from({ length: size }, (_, line) => line);
    const [x, y] = [pick(lines, random), pick(lines, random)];
    return (column, row) => Math.hypot(column - x, row - y);
  }),
};

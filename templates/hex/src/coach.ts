import { type Cell, cellsOf, neighbours, opponent, type Prospect } from 'gridhall';
import { gridOf, type Hex } from './rules.ts';

/** The cells that touch both. Two stones that are apart and share two are a bridge: if one is taken, the other joins them. */
function between({ view }: Prospect<Hex>, one: Cell, other: Cell): Cell[] {
  const around = neighbours(gridOf(view), one);
  if (one === other || around.includes(other)) return [];
  return neighbours(gridOf(view), other).filter((cell) => around.includes(cell));
}

function ownStones({ view, seat }: Prospect<Hex>): Cell[] {
  return cellsOf(gridOf(view)).filter((cell) => view.stones[cell] === seat);
}

/** Each gives the cells to point at, or none if it is not true of the move. */
export const merits = {
  'saves-bridge'(prospect: Prospect<Hex>): Cell[] {
    const { view, seat, move } = prospect;
    const ends = ownStones(prospect).filter((cell) => neighbours(gridOf(view), move).includes(cell));
    return ends.filter((one) =>
      ends.some((other) =>
        between(prospect, one, other).some((cell) => view.stones[cell] === opponent(seat)),
      ),
    );
  },

  'makes-bridge'(prospect: Prospect<Hex>): Cell[] {
    const { view, move } = prospect;
    return ownStones(prospect)
      .map((stone) => between(prospect, move, stone).filter((cell) => view.stones[cell] === null))
      .filter((links) => links.length === 2)
      .flat();
  },
};

import type { Seat } from '../../core/rules/game.ts';
import { BLACK, type Discs, discOf, WHITE } from './board.ts';
import { HANDICAP_CORNERS, type ReversiOptions, setUpOf } from './start.ts';

const handicaps = [BLACK, WHITE].flatMap((seat) =>
  HANDICAP_CORNERS.map((_, index) => ({ handicap: { seat, corners: index + 1 } })),
);
const named = new Map([{}, ...handicaps].map((options) => [setUpOf(options).discs, options]));

/** The plainest options that start from this board. Other programs' files hold a handicap only as a board. */
export function optionsFrom(discs: Discs, side: Seat): ReversiOptions {
  return (side === BLACK ? named.get(discs) : undefined) ?? { position: `${discs} ${discOf(side)}` };
}

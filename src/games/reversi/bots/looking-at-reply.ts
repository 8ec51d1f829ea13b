import type { Bot } from '../../../core/bots/bot.ts';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import { fraction, pick, pickBest, type Random } from '../../../core/rules/random.ts';
import { afterMove, countDiscs, type Discs, EMPTY, hasMove, movesOf, ownerOf } from '../board.ts';
import type { Reversi } from '../rules.ts';
import { boardWorth } from './beginner.ts';

/** How a level that looks at the reply goes wrong. */
export interface Outlook {
  /** The weight that it gives to what `beginner` values: discs and edges. A move open to it counts 1. */
  readonly greed: number;
  /** The share of the replies that it fails to see. */
  readonly overlooks: number;
}

const DEPTH = 2;
const CORNER = 12;
const OPENS_CORNER = -4;
const WON_GAME = 1000;

/** Each corner with the square diagonally next to it. */
const corners = [
  [0, 9],
  [7, 14],
  [56, 49],
  [63, 54],
] as const;

function prospects(discs: Discs, seat: Seat, greed: number): number {
  let worth = movesOf(discs, seat).length + (greed && greed * boardWorth(discs, seat));
  for (const [corner, approach] of corners) {
    if (ownerOf(discs, corner) === seat) worth += CORNER;
    if (discs[corner] === EMPTY && ownerOf(discs, approach) === seat) worth += OPENS_CORNER;
  }
  return worth;
}

/** Looks at the reply, and values corners and freedom to move. */
export function lookingAtReply({ greed, overlooks }: Outlook): Bot<Reversi> {
  /** The worth of a position to the side whose turn it is. */
  function search(discs: Discs, seat: Seat, depth: number, random: Random): number {
    const other = opponent(seat);
    const moves = movesOf(discs, seat);
    if (moves.length === 0) {
      if (hasMove(discs, other)) return -search(discs, other, depth, random);
      return WON_GAME * (countDiscs(discs, seat) - countDiscs(discs, other));
    }
    if (depth === 0) return prospects(discs, seat, greed) - prospects(discs, other, greed);
    const seen = overlooks > 0 ? moves.filter(() => fraction(random) >= overlooks) : moves;
    const replies = seen.length > 0 ? seen : [pick(moves, random)];
    return Math.max(
      ...replies.map((square) => -search(afterMove(discs, square, seat), other, depth - 1, random)),
    );
  }
  return {
    chooseMove: ({ view: { discs }, seat }, { random }) =>
      pickBest(
        movesOf(discs, seat),
        (square) => -search(afterMove(discs, square, seat), opponent(seat), DEPTH - 1, random),
        random,
      ),
  };
}

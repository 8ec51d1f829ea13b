import * as v from 'valibot';
import { type Game, higherScoreWins, noSecrets, opponent, type Seat } from '../../core/rules/game.ts';
import { type Cell, type CellRefusal, cellName, parseCell } from '../../core/rules/grid.ts';
import { wholeNumber } from '../../core/rules/options.ts';
import { ok, refuse } from '../../core/rules/result.ts';
import { drawOpening } from './balanced.ts';
import {
  afterMove,
  BLACK,
  countDiscs,
  type Discs,
  EMPTY,
  flipsOf,
  grid,
  hasMove,
  movesOf,
  WHITE,
} from './board.ts';
import { type ReversiOptions, setUpOf } from './start.ts';

export interface Position {
  readonly discs: Discs;
  /** Null once neither side can move. */
  readonly mover: Seat | null;
  /** The moves that the set-up drew and played, Black's first. */
  readonly opening?: readonly Cell[];
}

export type ReversiEvent =
  | { readonly code: 'placed'; readonly seat: Seat; readonly square: Cell; readonly flipped: readonly Cell[] }
  | { readonly code: 'passed'; readonly seat: Seat };

export interface Reversi {
  options: ReversiOptions;
  state: Position;
  view: Position;
  move: Cell;
  event: ReversiEvent;
  refusal:
    | CellRefusal
    | { readonly code: 'square-taken' | 'flips-nothing'; readonly square: Cell }
    | { readonly code: 'more-than-one-start' };
}

/** A side with no move passes. */
export function positionOf(discs: Discs, next: Seat): Position {
  if (hasMove(discs, next)) return { discs, mover: next };
  return { discs, mover: hasMove(discs, opponent(next)) ? opponent(next) : null };
}

export const reversi: Game<Reversi> = {
  id: 'reversi',
  version: 1,
  presets: { standard: {}, balanced: { opening: 'balanced' } },
  optionsSchema: v.strictObject({
    position: v.optional(v.pipe(v.string(), v.regex(/^[XO-]{64} [XO]$/, '64 × [XO-], “ ”, [XO]'))),
    handicap: v.optional(v.strictObject({ seat: wholeNumber(0, 1), corners: wholeNumber(1, 4) })),
    opening: v.optional(v.literal('balanced')),
  }),
  checkOptions: (options) =>
    Object.values(options).filter(Boolean).length > 1 ? { code: 'more-than-one-start' } : undefined,
  rematchOptions: ({ handicap, ...others }) =>
    handicap ? { handicap: { ...handicap, seat: opponent(handicap.seat) } } : others,
  seats: () => 2,

  setUp(options, random) {
    if (options.opening) {
      const { discs, moves } = drawOpening(random);
      return { discs, mover: BLACK, opening: moves };
    }
    const { discs, side } = setUpOf(options);
    return positionOf(discs, side);
  },

  toMove: ({ mover }) => (mover === null ? [] : [mover]),
  legalMoves: ({ discs }, seat) => movesOf(discs, seat),

  play({ discs, opening }, square, seat) {
    if (discs[square] !== EMPTY) return refuse({ code: 'square-taken', square });
    const flipped = flipsOf(discs, square, seat);
    if (flipped.length === 0) return refuse({ code: 'flips-nothing', square });

    const state = positionOf(afterMove(discs, square, seat, flipped), opponent(seat));
    const events: ReversiEvent[] = [{ code: 'placed', seat, square, flipped }];
    if (state.mover === seat) events.push({ code: 'passed', seat: opponent(seat) });
    return ok({ state: opening ? { ...state, opening } : state, events });
  },

  outcome: (position) => (position.mover === null ? higherScoreWins(discCounts(position)) : null),
  scores: discCounts,
  ...noSecrets,
  formatMove: (square) => cellName(grid, square),
  parseMove: (text) => parseCell(grid, text),
};

function discCounts({ discs }: Position): number[] {
  return [countDiscs(discs, BLACK), countDiscs(discs, WHITE)];
}

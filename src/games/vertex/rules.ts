import { type Game, noSecrets, opponent, type Seat } from '../../core/rules/game.ts';
import { type Cell, type CellRefusal, cellAt, cellName, parseCell } from '../../core/rules/grid.ts';
import { type Random, shuffled } from '../../core/rules/random.ts';
import { ok, refuse } from '../../core/rules/result.ts';
import {
  APEX,
  type Chips,
  canPlace,
  grid,
  heightOf,
  homes,
  noChips,
  ownerOf,
  placesFor,
  RED,
  vertices,
  withChip,
  YELLOW,
} from './board.ts';
import { type Dealing, dealHand, emptyHand, type Hand, handSize, without } from './hand.ts';

export interface VertexOptions extends Dealing {
  readonly firstHand: 'dealt' | 'one-chip';
  readonly powers: 'anywhere' | 'mirrored';
}

export interface Position extends Dealing {
  readonly chips: Chips;
  readonly powers: readonly Cell[];
  readonly mover: Seat;
  readonly hand: Hand;
}

export interface Move {
  readonly vertex: Cell;
  readonly wild: boolean;
}

export type VertexEvent =
  | ({ readonly code: 'placed'; readonly seat: Seat } & Move)
  | { readonly code: 'took-power'; readonly seat: Seat; readonly held: number }
  | { readonly code: 'took-apex'; readonly seat: Seat }
  | { readonly code: 'discarded'; readonly seat: Seat; readonly count: number }
  | { readonly code: 'dealt'; readonly seat: Seat; readonly hand: Hand };

export interface Vertex {
  options: VertexOptions;
  state: Position;
  view: Position;
  move: Move;
  event: VertexEvent;
  refusal:
    | CellRefusal
    | { readonly code: 'vertex-taken' | 'no-plain-chip' | 'no-wild-chip'; readonly vertex: Cell }
    | { readonly code: 'start-at-home'; readonly home: Cell }
    | ({ readonly code: 'unsupported' } & Move);
}

export const classic: VertexOptions = { firstHand: 'dealt', powers: 'anywhere', wildOneIn: [8, 5] };
export const duel: VertexOptions = { firstHand: 'one-chip', powers: 'mirrored', wildOneIn: [4, 3] };
export const summit: VertexOptions = {
  firstHand: 'one-chip',
  powers: 'mirrored',
  wildOneIn: [0, 0],
  hands: 'steady',
};

export const vertex: Game<Vertex> = {
  id: 'vertex',
  version: 1,
  presets: { classic, duel, summit },
  seats: () => 2,

  setUp: ({ firstHand, powers, ...dealing }, random) => ({
    chips: noChips,
    powers: powers === 'mirrored' ? mirroredPowers(random) : scatteredPowers(random),
    ...dealing,
    mover: RED,
    hand: firstHand === 'one-chip' ? { plain: 1, wild: 0 } : dealHand(dealing, 0, random),
  }),

  toMove: ({ mover }) => [mover],
  legalMoves: movesOf,

  play(position, move, seat, random) {
    const refusal = objectionTo(position, move);
    if (refusal) return refuse(refusal);

    let state = afterChip(position, move);
    const events: VertexEvent[] = [{ code: 'placed', seat, ...move }];
    if (state.powers.includes(move.vertex)) {
      events.push({ code: 'took-power', seat, held: powersHeld(state, seat) });
    }
    if (move.vertex === APEX) {
      return ok({ state: { ...state, hand: emptyHand }, events: [...events, { code: 'took-apex', seat }] });
    }
    // This ends, since the owner of a topmost chip always has a way up.
    while (!canMove(state)) {
      const count = handSize(state.hand);
      if (count > 0) events.push({ code: 'discarded', seat: state.mover, count });
      const mover = opponent(state.mover);
      state = { ...state, mover, hand: dealHand(state, powersHeld(state, mover), random) };
      events.push({ code: 'dealt', seat: mover, hand: state.hand });
    }
    return ok({ state, events });
  },

  outcome({ chips }) {
    const winner = ownerOf(chips, APEX);
    return winner === undefined ? null : { winner };
  },

  scores: ({ chips }) => [heightOf(chips, RED), heightOf(chips, YELLOW)],
  ...noSecrets,
  formatMove: moveName,

  parseMove(text) {
    const name = text.trim().replace(/^[*＊]/, '');
    const cell = parseCell(grid, name);
    return cell.ok ? ok({ vertex: cell.value, wild: name !== text.trim() }) : cell;
  },
};

export function moveName({ vertex, wild }: Move): string {
  return `${wild ? '*' : ''}${cellName(grid, vertex)}`;
}

function scatteredPowers(random: Random): Cell[] {
  const open = vertices.filter((cell) => cell !== APEX && !homes.includes(cell));
  return shuffled(open, random).slice(0, 2);
}

function mirroredPowers(random: Random): Cell[] {
  const row = 5 + random.below(4);
  return [1, row - 1].flatMap((column) => cellAt(grid, column, row) ?? []);
}

export function powersHeld({ chips, powers }: Position, seat: Seat): number {
  return powers.filter((power) => ownerOf(chips, power) === seat).length;
}

export function movesOf({ chips, mover, hand }: Position): Move[] {
  const moves = (wild: boolean): Move[] => placesFor(chips, mover, wild).map((vertex) => ({ vertex, wild }));
  return [...(hand.plain > 0 ? moves(false) : []), ...(hand.wild > 0 ? moves(true) : [])];
}

/** A wild chip always has a place, above a topmost chip. */
function canMove({ chips, mover, hand }: Position): boolean {
  return hand.wild > 0 || (hand.plain > 0 && vertices.some((cell) => canPlace(chips, cell, mover, false)));
}

/** The position with one more chip on the board, before any new deal. */
export function afterChip(position: Position, { vertex, wild }: Move): Position {
  const { chips, mover, hand } = position;
  return { ...position, chips: withChip(chips, vertex, mover), hand: without(hand, wild) };
}

function objectionTo({ chips, mover, hand }: Position, move: Move): Vertex['refusal'] | undefined {
  const { vertex, wild } = move;
  if (ownerOf(chips, vertex) !== undefined) return { code: 'vertex-taken', vertex };
  if ((wild ? hand.wild : hand.plain) === 0) return { code: wild ? 'no-wild-chip' : 'no-plain-chip', vertex };
  if (canPlace(chips, vertex, mover, wild)) return undefined;
  const home = homes.find((cell) => canPlace(chips, cell, mover, false));
  return home !== undefined && heightOf(chips, mover) === 0
    ? { code: 'start-at-home', home }
    : { code: 'unsupported', ...move };
}

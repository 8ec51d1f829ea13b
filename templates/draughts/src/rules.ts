import type { Cell, CellRefusal, Game, GameTypes, Seat } from 'gridhall';
import {
  cellName,
  cellsOf,
  columnOf,
  diagonal,
  noSecrets,
  ok,
  opponent,
  parseCell,
  ray,
  refuse,
  rowOf,
  squareGrid,
} from 'gridhall';

export const grid = squareGrid(8);

export const isDark = (cell: Cell): boolean => (rowOf(grid, cell) + columnOf(grid, cell)) % 2 === 1;

/** Forty moves each with no capture and no man moved are a draw. */
const MOST_IDLE_MOVES = 80;

export interface Piece {
  readonly seat: Seat;
  readonly king: boolean;
}

export interface Position {
  readonly pieces: readonly (Piece | null)[];
  readonly mover: Seat;
  readonly idleMoves: number;
}

/** Where a piece stands, and each square on which it lands. */
type Route = readonly Cell[];

export interface Draughts extends GameTypes {
  state: Position;
  view: Position;
  move: Route;
  event: { code: 'moved'; seat: Seat; route: Route; captures: number; crowned: boolean };
  refusal: CellRefusal | { code: 'not-your-piece' | 'must-capture' | 'cannot-move' };
}

/** By square, the next two along each diagonal that leads up (-1) or down (1). */
const waysTowards = (...rows: number[]): Cell[][][] =>
  cellsOf(grid).map((cell) =>
    diagonal.filter(([, down]) => rows.includes(down)).map((way) => ray(grid, cell, way).slice(0, 2)),
  );

/** Black starts at the bottom. Only a king goes back. */
const ways = { men: [waysTowards(-1), waysTowards(1)], kings: waysTowards(-1, 1) };
const waysOf = ({ seat, king }: Piece, from: Cell): Cell[][] =>
  (king ? ways.kings : ways.men[seat])?.[from] ?? [];

/** Each way to go on jumping until no jump is left. A man who reaches the far row has none, and so stops there. */
function jumps(pieces: Position['pieces'], piece: Piece, route: Route, from: Cell): Route[] {
  const found: Route[] = [];
  for (const [over = -1, to] of waysOf(piece, from)) {
    if (to === undefined || pieces[over]?.seat !== opponent(piece.seat) || pieces[to]) continue;
    const further = jumps(pieces.with(over, null).with(from, null), piece, [...route, to], to);
    found.push(...(further.length > 0 ? further : [[...route, to]]));
  }
  return found;
}

/** The computer spends most of its time here, and loops are far quicker than `flatMap`. */
function routesOf({ pieces, mover }: Position): Route[] {
  const captures: Route[] = [];
  const steps: Route[] = [];
  for (let from = 0; from < pieces.length; from++) {
    const piece = pieces[from];
    if (piece?.seat !== mover) continue;
    for (const route of jumps(pieces, piece, [from], from)) captures.push(route);
    for (const [to] of waysOf(piece, from)) if (to !== undefined && !pieces[to]) steps.push([from, to]);
  }
  return captures.length > 0 ? captures : steps;
}

/** The squares that a route jumps over. */
export function jumpedBy(route: Route): Cell[] {
  return route.slice(1).flatMap((to, hop) => {
    const from = route[hop] ?? to;
    return Math.abs(rowOf(grid, to) - rowOf(grid, from)) === 2 ? (from + to) / 2 : [];
  });
}

function startingPiece(cell: Cell): Piece | null {
  const row = rowOf(grid, cell);
  return isDark(cell) && (row < 3 || row > 4) ? { seat: row < 3 ? 1 : 0, king: false } : null;
}

export const draughts: Game<Draughts> = {
  id: 'draughts',
  version: 1,
  presets: { standard: {} },
  seats: () => 2,
  ...noSecrets,

  setUp: () => ({ pieces: cellsOf(grid).map(startingPiece), mover: 0, idleMoves: 0 }),
  toMove: ({ mover }) => [mover],
  legalMoves: routesOf,

  play(before, route, seat) {
    const [from = -1, to = -1] = [route[0], route.at(-1)];
    const piece = before.pieces[from];
    if (piece?.seat !== seat) return refuse({ code: 'not-your-piece' });
    const legal = routesOf(before);
    if (
      !legal.some((other) => other.length === route.length && other.every((cell, hop) => cell === route[hop]))
    )
      return refuse({ code: jumpedBy(legal[0] ?? []).length > 0 ? 'must-capture' : 'cannot-move' });

    const taken = jumpedBy(route);
    const crowned = !piece.king && rowOf(grid, to) === (seat === 0 ? 0 : 7);
    const pieces = [...before.pieces];
    for (const cell of [from, ...taken]) pieces[cell] = null;
    pieces[to] = { seat, king: piece.king || crowned };
    const idleMoves = piece.king && taken.length === 0 ? before.idleMoves + 1 : 0;
    return ok({
      state: { pieces, mover: opponent(seat), idleMoves },
      events: [{ code: 'moved', seat, route, captures: taken.length, crowned }],
    });
  },

  outcome(position) {
    if (routesOf(position).length === 0) return { winner: opponent(position.mover) };
    return position.idleMoves >= MOST_IDLE_MOVES ? { winner: null } : null;
  },

  scores: ({ pieces }) => [0, 1].map((seat) => pieces.filter((piece) => piece?.seat === seat).length),
  formatMove: (route) => route.map((cell) => cellName(grid, cell)).join('-'),

  parseMove(text) {
    const route: Cell[] = [];
    for (const name of text.trim().split(/[\sx-]+/i)) {
      const cell = parseCell(grid, name);
      if (!cell.ok) return cell;
      route.push(cell.value);
    }
    return ok(route);
  },
};

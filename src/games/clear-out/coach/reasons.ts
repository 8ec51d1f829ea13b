import type { Cell } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import {
  afterRemoving,
  type Board,
  colourAt,
  countTiles,
  type Group,
  groupsOf,
  joinedTo,
  landings,
} from '../board.ts';
import { coloursByCount } from '../colours.ts';
import type { Line } from '../kernel/beam.ts';
import { pointsFor } from '../rules.ts';
import { clears } from '../solver/line.ts';

interface Tiles {
  readonly colour: number;
  readonly size: number;
}

/** The move after which the board could no longer be cleared, counted from 1. */
interface PointOfNoReturn {
  readonly move: number;
}

export type Reason =
  | { readonly code: 'empties-board' }
  | ({ readonly code: 'whole-colour' | 'joins' } & Tiles)
  | ({ readonly code: 'cashes-in'; readonly points: number } & Tiles)
  | { readonly code: 'way-to-clear'; readonly moves: number }
  | { readonly code: 'frees'; readonly tiles: number }
  | ({ readonly code: 'no-way-to-clear' } & PointOfNoReturn)
  | ({ readonly code: 'strands'; readonly colour: number } & PointOfNoReturn)
  | ({ readonly code: 'too-early' | 'breaks-up'; readonly becomes: number } & Tiles);

/** From this size on, a group is worth talking about. */
const BIG_GROUP = 6;
const CLEAR_DIFFERENCE = 3;

function colourOf(board: Board, group: Group): number {
  return colourAt(board, itemAt(group, 0)) ?? 0;
}

function largest(groups: readonly Group[]): Group {
  return groups.reduce((best, group) => (group.length > best.length ? group : best), []);
}

/** What the first move of a line has going for it. */
export function meritOf(board: Board, line: Line): Reason | undefined {
  const group = joinedTo(board, itemAt(line.moves, 0));
  const taken = { colour: colourOf(board, group), size: group.length };
  if (group.length === countTiles(board)) return { code: 'empties-board' };
  if (group.length === countTiles(board, taken.colour)) return { code: 'whole-colour', ...taken };
  if (group.length >= BIG_GROUP) return { code: 'cashes-in', points: pointsFor(group.length), ...taken };

  const after = afterRemoving(board, group);
  const sizeBefore = new Map(
    [...landings(board, group)].map(([from, to]) => [to, joinedTo(board, from).length]),
  );
  const groups = groupsOf(after);
  const joined = largest(
    groups.filter((grown) => grown.every((cell) => (sizeBefore.get(cell) ?? 0) + 2 <= grown.length)),
  );
  if (joined.length >= BIG_GROUP)
    return { code: 'joins', colour: colourOf(after, joined), size: joined.length };
  if (clears(board, line)) return { code: 'way-to-clear', moves: line.moves.length };
  const freed = groups.flat().filter((cell) => sizeBefore.get(cell) === 1).length;
  return freed > 1 ? { code: 'frees', tiles: freed } : undefined;
}

/** A colour that is down to its last tile, which nothing can remove. */
export function strandedColour(board: Board): number | undefined {
  return coloursByCount(board).find((colour) => countTiles(board, colour) === 1);
}

/** What is wrong with taking a group, next to a better line. */
export function faultOf(board: Board, group: Group, better: Line): Reason | undefined {
  const becomes = sizeWhenTaken(board, group, better.moves);
  if (becomes >= Math.max(BIG_GROUP, group.length + CLEAR_DIFFERENCE)) {
    return { code: 'too-early', colour: colourOf(board, group), size: group.length, becomes };
  }
  const biggest = largest(groupsOf(board).filter((other) => other[0] !== group[0]));
  if (biggest.length < BIG_GROUP) return undefined;
  const remains = largestPartAfter(board, group, biggest);
  const spared = largestPartAfter(board, joinedTo(board, itemAt(better.moves, 0)), biggest) >= biggest.length;
  if (!spared || remains > biggest.length - CLEAR_DIFFERENCE) return undefined;
  return { code: 'breaks-up', colour: colourOf(board, biggest), size: biggest.length, becomes: remains };
}

/** The largest group that any of the `watched` tiles is in once another group is gone. */
function largestPartAfter(board: Board, taken: Group, watched: Group): number {
  if (taken[0] === watched[0]) return watched.length;
  const after = afterRemoving(board, taken);
  const places = landings(board, taken);
  return Math.max(...watched.map((cell) => joinedTo(after, places.get(cell) ?? cell).length));
}

/** The size of the group in which a line takes all of some tiles at once; 0 if it does not. */
function sizeWhenTaken(start: Board, tiles: Group, moves: readonly Cell[]): number {
  let board = start;
  let watched = tiles;
  for (const move of moves) {
    const group = joinedTo(board, move);
    const taken = watched.filter((cell) => group.includes(cell));
    if (taken.length > 0) return taken.length === tiles.length ? group.length : 0;
    const places = landings(board, group);
    watched = watched.map((cell) => places.get(cell) ?? cell);
    board = afterRemoving(board, group);
  }
  return 0;
}

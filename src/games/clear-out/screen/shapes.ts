import { type Cell, type Direction, step } from '../../../core/rules/grid.ts';
import { extraHeight } from '../../../ui/board/art.ts';
import type { DrawnGrid } from '../../../ui/layout.ts';
import type { Board } from '../board.ts';

/** By colour, drawn around (0, 0). */
export const emblems = [
  'M0 24C-12 15-26 5-26-8A14 14 0 0 1 0-14A14 14 0 0 1 26-8C26 5 12 15 0 24Z',
  'M0-28C8-16 19-6 19 7A19 19 0 0 1-19 7C-19-6-8-16 0-28Z',
  'M0-27L8-10L27-7L13 6L17 25L0 16L-17 25L-13 6L-27-7L-8-10Z',
  'M23-23C25 6 12 26-14 19L10-9L-19 14C-26-12-6-25 23-23Z',
  'M-2-25A25 25 0 1 0 24 8A21 21 0 0 1-2-25Z',
  'M0-24A24 24 0 0 0 0 24A24 24 0 0 0 0-24ZM0-13A13 13 0 0 1 0 13A13 13 0 0 1 0-13Z',
];

/** From the centre to a free edge, and to a joined one: past the cell's border, so that no seam shows. */
const FREE = 45;
const JOINED = 54;
const RADIUS = 19;

/** The outline of a tile in no group. It grows by `taller` upwards and downwards, and its corners stay round. */
export function loneShape(taller = 0): string {
  const [end, side] = [42 + taller, 16 + taller];
  return `M-42 ${-side}Q-42 ${-end}-16 ${-end}H16Q42 ${-end} 42 ${-side}V${side}Q42 ${end} 16 ${end}H-16Q-42 ${end}-42 ${side}Z`;
}

/** Clockwise from the top left: the side that leads into each corner, and the one that leads out. */
const corners: readonly (readonly [Direction, Direction])[] = [
  [
    [-1, 0],
    [0, -1],
  ],
  [
    [0, -1],
    [1, 0],
  ],
  [
    [1, 0],
    [0, 1],
  ],
  [
    [0, 1],
    [-1, 0],
  ],
];

/** The outline of a tile that melts into its neighbours of the same colour, so that a group reads as one piece. */
export function shapeOf(board: Board, grid: DrawnGrid, cell: Cell): string {
  const taller = extraHeight(grid) / 2;
  const isAlike = (direction: Direction): boolean =>
    board.tiles[step(grid, cell, direction) ?? -1] === board.tiles[cell];
  if (!corners.some(([side]) => isAlike(side))) return loneShape(taller);

  const outline = corners.map(([into, out]) => {
    const at = (along: number, beyond: number): string =>
      `${into[0] * along + out[0] * beyond} ${into[1] * (along + taller) + out[1] * (beyond + taller)}`;
    if (!isAlike(into) && !isAlike(out))
      return `${at(FREE, FREE - RADIUS)}Q${at(FREE, FREE)} ${at(FREE - RADIUS, FREE)}`;
    const isInnerCorner = isAlike(into) && isAlike(out) && !isAlike([into[0] + out[0], into[1] + out[1]]);
    if (isInnerCorner) return `${at(JOINED, FREE)}Q${at(FREE, FREE)} ${at(FREE, JOINED)}`;
    return at(isAlike(into) ? JOINED : FREE, isAlike(out) ? JOINED : FREE);
  });
  return `M${outline.join('L')}Z`;
}

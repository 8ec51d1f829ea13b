import {
  type Cell,
  cellAt,
  cellsOf,
  columnOf,
  type Grid,
  type GridPoint,
  neighbours,
  rowOf,
} from '../../core/rules/grid.ts';
import { HEXAGON_HEIGHT } from '../../core/rules/listed-grids.ts';
import {
  centreOf,
  type DrawnGrid,
  type Layout,
  type Point,
  type Size,
  sizeOf as sizeInRows,
} from '../layout.ts';
import { artLayout, CELL } from './art.ts';

/** The points lie as far from the bottom right as from the top left. */
export function sizeOf({ grid: { points = [] }, cellSize }: Layout): Size {
  const span = (axis: 'x' | 'y'): number => {
    const places = points.map((point) => point[axis]);
    return cellSize * (Math.min(...places) + Math.max(...places));
  };
  return { width: span('x'), height: span('y') };
}

function cheapest(points: readonly GridPoint[], cost: (point: GridPoint) => number): Cell | undefined {
  const costs = points.map(cost);
  const least = Math.min(...costs);
  return least < Infinity ? costs.indexOf(least) : undefined;
}

/** The nearest, as far out as a cell's corner. */
export function cellUnder({ grid, origin, cellSize }: Layout, pointer: Point): Cell | undefined {
  const reach = grid.kind === 'hexagons' ? HEXAGON_HEIGHT / 2 : Math.hypot(1, grid.stretch ?? 1) / 2;
  return cheapest(grid.points ?? [], ({ x, y }) => {
    const distance = Math.hypot(x - (pointer.x - origin.x) / cellSize, y - (pointer.y - origin.y) / cellSize);
    return distance <= reach ? distance : Infinity;
  });
}

const HEADINGS: Readonly<Record<string, readonly [across: number, down: number, far?: boolean]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-1, 0, true],
  End: [1, 0, true],
  PageUp: [0, -1, true],
  PageDown: [0, 1, true],
};
/** Rounding must not make two points of one line seem apart. */
const TINY = 1e-6;

/**
 * Left and right go along a row, so every point of it is met. Up and down go to the nearest point of the next row,
 * so every row is met. On hexagons they keep to the column.
 */
export function cellAfterKey({ kind, points = [] }: Grid, cell: Cell, key: string): Cell | undefined {
  const from = points[cell];
  const heading = Object.hasOwn(HEADINGS, key) ? HEADINGS[key] : undefined;
  if (!from || !heading) return undefined;
  const [across, down, far] = heading;
  const along = ({ x, y }: GridPoint): number => (x - from.x) * across + (y - from.y) * down;
  const isInLine = ({ column, row }: GridPoint): boolean =>
    across ? row === from.row : column === from.column;
  const keepsLine = across !== 0 || kind === 'hexagons';
  const ahead = (point: GridPoint): number => (keepsLine && !isInLine(point) ? 0 : along(point));
  const distances = points.map(ahead).filter((distance) => distance > TINY);
  const wanted = far ? Math.max(...distances) : Math.min(...distances);
  const aside = (point: GridPoint): number =>
    Math.abs(ahead(point) - wanted) > TINY ? Infinity : Math.abs(point.x - from.x);
  return cheapest(points, aside) ?? cell;
}

const flippedGrids = new WeakMap<Grid, DrawnGrid>();

/** The grid as the player opposite sees it. Cells keep their numbers and names, and `onCell` gives their new places. */
export function flipGrid(grid: DrawnGrid): DrawnGrid {
  const known = flippedGrids.get(grid);
  if (known) return known;
  const layout = { ...artLayout(grid), cellSize: 1 };
  const { width, height } = (grid.points ? sizeOf : sizeInRows)(layout);
  const points = cellsOf(grid).map((cell) => {
    const { x, y } = centreOf(layout, cell);
    const place = { column: columnOf(grid, cell), row: rowOf(grid, cell), x: width - x, y: height - y };
    return { ...grid.points?.[cell], ...place, neighbours: neighbours(grid, cell) };
  });
  const table = Array.from({ length: grid.rows }, (_, row) =>
    Array.from({ length: grid.columns }, (_, column) => cellAt(grid, column, row) ?? null),
  );
  const flipped = { ...grid, points, table };
  flippedGrids.set(grid, flipped);
  return flipped;
}

/** A cell's centre in the drawing. */
export function cellCentre(grid: DrawnGrid, cell: Cell): Point {
  return centreOf(artLayout(grid), cell);
}

const [SIDE, CORNER] = [CELL / 2, Math.round(CELL * HEXAGON_HEIGHT * 25) / 100];

/** The `d` of a `<path>` around (0, 0) that fills one cell of a hexagonal grid. */
export const hexagonPath: string = `M0 ${-2 * CORNER}L${SIDE} ${-CORNER}V${CORNER}L0 ${2 * CORNER}L${-SIDE} ${CORNER}V${-CORNER}Z`;

/** The `d` of a `<path>` with a line between each two neighbours. */
export function linksPath(grid: DrawnGrid): string {
  const at = (cell: Cell): string => Object.values(cellCentre(grid, cell)).join(' ');
  return cellsOf(grid)
    .flatMap((from) => neighbours(grid, from).flatMap((to) => (to > from ? `M${at(from)}L${at(to)}` : [])))
    .join('');
}

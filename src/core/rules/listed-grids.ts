import {
  type Cell,
  type Direction,
  type Grid,
  type GridPoint,
  MOST_NAME_LENGTH,
  squareGrid,
} from './grid.ts';

/** Across a hexagon's six sides. Each row lies half a cell to the right of the one above. */
export const hexDirections: readonly Direction[] = [
  [0, -1],
  [1, -1],
  [-1, 0],
  [1, 0],
  [-1, 1],
  [0, 1],
];

/** In cells, for a hexagon that is one cell wide and stands on a corner. */
export const HEXAGON_HEIGHT = 2 / Math.sqrt(3);
const ROW_HEIGHT = Math.sqrt(3) / 2;

type Place = Pick<GridPoint, 'column' | 'row'>;

function tableOf(places: readonly Place[], columns: number, rows: number): (Cell | null)[][] {
  const table = Array.from({ length: rows }, () => new Array<Cell | null>(columns).fill(null));
  for (const [cell, { column, row }] of places.entries()) table[row]?.splice(column, 1, cell);
  return table;
}

function checkSide(side: number): void {
  if (!Number.isInteger(side) || side < 1)
    throw new RangeError(`A grid's side must be a whole number from 1, not ${side}.`);
}

/** Those cells of a rhombus that `holds` keeps. */
function hexagonalGrid({ columns, rows }: Grid, holds: (place: Place) => boolean): Grid {
  const places = Array.from({ length: columns * rows }, (_, index) => ({
    column: index % columns,
    row: Math.floor(index / columns),
  })).filter(holds);
  const table = tableOf(places, columns, rows);
  const left = places.reduce((least, { column, row }) => Math.min(least, column + row / 2), Infinity);
  const points = places.map(({ column, row }) => ({
    column,
    row,
    x: column + row / 2 - left + 0.5,
    y: row * ROW_HEIGHT + HEXAGON_HEIGHT / 2,
    neighbours: hexDirections.flatMap(([across, down]) => table[row + down]?.[column + across] ?? []),
  }));
  return { shape: 'triangle', kind: 'hexagons', columns, rows, points, table };
}

/** Hexagons in a rhombus that leans to the left, as in Hex. Cells are numbered and named as on a square grid. */
export function rhombusGrid(columns: number, rows: number = columns): Grid {
  checkSide(columns);
  checkSide(rows);
  return hexagonalGrid(squareGrid(columns, rows), () => true);
}

/** Hexagons in a hexagon of up to 13 to a side: a rhombus without its sharp corners, whose names the rest keep. */
export function hexagonGrid(side: number): Grid {
  checkSide(side);
  return hexagonalGrid(
    squareGrid(2 * side - 1),
    ({ column, row }) => Math.abs(column + row - 2 * (side - 1)) < side,
  );
}

const MOST_POINTS = 1000;

function checkPoints(points: readonly (readonly [string, readonly [number, number]])[]): void {
  if (points.length === 0 || points.length > MOST_POINTS)
    throw new RangeError(`A grid needs from 1 to ${MOST_POINTS} points, not ${points.length}.`);
  const taken = new Map<string, string>();
  for (const [name, place] of points) {
    if (!/^\S+$/.test(name) || name.length > MOST_NAME_LENGTH || name !== name.normalize('NFKC'))
      throw new Error(
        `“${name}” cannot be typed as a point's name. Give up to ${MOST_NAME_LENGTH} plain characters, without spaces.`,
      );
    if (place.length !== 2 || !place.every(Number.isFinite))
      throw new Error(`The point “${name}” is not at two numbers.`);
    for (const [key, fault] of [
      [name.toLowerCase(), 'differ only in case'],
      [place.join(' '), 'are in the same place'],
    ] as const) {
      if (taken.has(key)) throw new Error(`The points “${taken.get(key)}” and “${name}” ${fault}.`);
      taken.set(key, name);
    }
  }
}

/**
 * A board of named points, each at `[x, y]` in cells, and the links between them. A link may run through several points.
 * For play on edges or crossings, make a point of each. Rows and columns are the points' different heights and offsets.
 */
export function pointGrid(
  places: Readonly<Record<string, readonly [x: number, y: number]>>,
  links: readonly (readonly string[])[] = [],
): Grid {
  const named = Object.entries(places);
  checkPoints(named);
  const cells = new Map(named.map(([name], cell) => [name, cell]));
  const linked = named.map(() => new Set<Cell>());
  for (const link of links) {
    if (!Array.isArray(link))
      throw new Error(`The link ${JSON.stringify(link)} must be a list of names, as in [['a', 'b']].`);
    const path = link.map((name) => {
      const cell = cells.get(name);
      if (cell === undefined)
        throw new Error(`The link ${link.join('–')} leads to “${name}”, which is no point.`);
      return cell;
    });
    if (path.length < 2) throw new Error(`The link ${link.join('–')} needs two points or more.`);
    for (const [index, to] of path.slice(1).entries()) {
      const from = path[index] ?? to;
      if (from === to) throw new Error(`The link ${link.join('–')} joins a point to itself.`);
      linked[from]?.add(to);
      linked[to]?.add(from);
    }
  }
  const linesOf = (axis: 0 | 1): number[] =>
    [...new Set(named.map(([, place]) => place[axis]))].sort((one, other) => one - other);
  const [xs, ys] = [linesOf(0), linesOf(1)];
  const points = named.map(([name, [x, y]], cell) => ({
    name,
    column: xs.indexOf(x),
    row: ys.indexOf(y),
    x: x - (xs[0] ?? 0) + 0.5,
    y: y - (ys[0] ?? 0) + 0.5,
    neighbours: [...(linked[cell] ?? [])].sort((one, other) => one - other),
  }));
  return {
    shape: 'triangle',
    kind: 'points',
    columns: xs.length,
    rows: ys.length,
    points,
    table: tableOf(points, xs.length, ys.length),
  };
}

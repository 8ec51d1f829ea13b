import { HEXAGON_HEIGHT } from '../../core/rules/listed-grids.ts';
import type { DrawnGrid, Point, Size } from '../layout.ts';
import { artLayout, CELL } from './art.ts';
import { sizeOf } from './listed.ts';

const DEGREES = 30;
/** A board lies as it is known unless this much is gained. */
const WORTH_TILTING = 1.05;

/** A grid of hexagons, turned until its columns stand upright. */
export interface Tilt {
  readonly grid: DrawnGrid;
  /** Lays a drawing that was made for the level grid over this one. */
  readonly transform: string;
  /** Where a point of this grid lies in that drawing. */
  level(point: Point): Point;
}

function rotate({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

export function tiltOf(grid: DrawnGrid): Tilt {
  const turned = (grid.points ?? []).map((point) => ({ ...point, ...rotate(point, DEGREES) }));
  const right = HEXAGON_HEIGHT / 2 - Math.min(...turned.map(({ x }) => x));
  const down = 0.5 - Math.min(...turned.map(({ y }) => y));
  return {
    grid: { ...grid, points: turned.map((point) => ({ ...point, x: point.x + right, y: point.y + down })) },
    transform: `translate(${CELL * right} ${CELL * down}) rotate(${DEGREES})`,
    level: ({ x, y }) => rotate({ x: x - CELL * right, y: y - CELL * down }, -DEGREES),
  };
}

export function fitsBetter(tilted: DrawnGrid, level: DrawnGrid, room: Size): boolean {
  function scaleOf(grid: DrawnGrid): number {
    const { width, height } = sizeOf(artLayout(grid));
    // Headers and a rim take about a cell.
    return Math.min(room.width / (width + CELL), room.height / (height + CELL));
  }
  return scaleOf(tilted) > WORTH_TILTING * scaleOf(level);
}

import type { JSX } from 'preact';
import type { DrawnGrid, Point } from '../layout.ts';
import { cellCentre } from './listed.ts';
import type { Route } from './routes.ts';

const HEAD = 34;
/** The arrow starts this far from the middle of its piece, which stays in sight. */
const CLEAR = 26;

interface RouteArrowProps {
  readonly grid: DrawnGrid;
  readonly route: Route | undefined;
  readonly look: 'best' | 'played';
}

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** A move that the coach points at, through each cell on which its piece lands. */
export function RouteArrow({ grid, route = [], look }: RouteArrowProps): JSX.Element | null {
  const centres = route.map((cell) => cellCentre(grid, cell));
  const [start, second] = centres;
  const [before, tip] = centres.slice(-2);
  if (!start || !second || !before || !tip) return null;
  const shaft = [towards(start, second, CLEAR), ...centres.slice(1, -1), towards(tip, before, HEAD - 2)];
  const degrees = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  return (
    <g class={`route-arrow ${look}`}>
      <polyline points={shaft.map(({ x, y }) => `${x},${y}`).join(' ')} />
      <path d={`M8 0-${HEAD} -22v44z`} transform={`translate(${tip.x} ${tip.y}) rotate(${degrees})`} />
    </g>
  );
}

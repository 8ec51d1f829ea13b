import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Cell } from '../../core/rules/grid.ts';
import type { DrawnGrid, Point } from '../layout.ts';
import { onCell } from './art.ts';
import { glide } from './glide.ts';
import { cellCentre } from './listed.ts';
import type { Route } from './routes.ts';

export const HOP_MS = 220;

export const isDrawn = (piece: ComponentChildren): boolean => Boolean(piece) || piece === 0;

interface Taken {
  readonly cell: Cell;
  readonly art: ComponentChildren;
}

/** The pieces that the latest move has taken off the board, as they were last drawn. */
export function useTaken(drawn: readonly ComponentChildren[], moved: Route | undefined): readonly Taken[] {
  const seen = useRef({ move: moved?.join(), drawn, taken: [] as Taken[] }).current;
  if (seen.move !== moved?.join()) {
    const isGone = (cell: Cell): boolean =>
      moved?.length === 1
        ? !isDrawn(drawn[cell])
        : cell !== moved?.[0] && (cell === moved?.at(-1) || !isDrawn(drawn[cell]));
    seen.taken = moved
      ? seen.drawn.flatMap((art, cell) => (isDrawn(art) && isGone(cell) ? { cell, art } : []))
      : [];
    seen.move = moved?.join();
  }
  seen.drawn = drawn;
  return seen.taken;
}

/** The hop, from 0, whose middle is nearest to a cell. */
export function hopNearest(grid: DrawnGrid, route: Route, cell: Cell): number {
  const { x, y } = cellCentre(grid, cell);
  const gaps = route.slice(1).map((to, hop) => {
    const [start, end] = [cellCentre(grid, route[hop] ?? to), cellCentre(grid, to)];
    return Math.hypot((start.x + end.x) / 2 - x, (start.y + end.y) / 2 - y);
  });
  return gaps.indexOf(Math.min(...gaps));
}

interface GlidingProps {
  readonly grid: DrawnGrid;
  readonly route: Route;
  readonly children: ComponentChildren;
}

export function Gliding({ grid, route, children }: GlidingProps): JSX.Element {
  const piece = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    glide(
      piece.current,
      route.map((cell) => cellCentre(grid, cell)),
      HOP_MS,
    );
  }, []);
  return (
    <g transform={onCell(grid, route.at(-1) ?? 0)}>
      <g ref={piece}>{children}</g>
    </g>
  );
}

/** It alone is drawn again as a drag moves. */
export function Held({
  at,
  carried,
  children,
}: {
  readonly at: Point;
  readonly carried: Signal<Point | undefined>;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { x, y } = carried.value ?? at;
  return (
    <g
      class={carried.value ? 'piece-held carried' : 'piece-held'}
      style={{ transform: `translate(${x}px, ${y}px) scale(1.12)` }}
    >
      {children}
    </g>
  );
}

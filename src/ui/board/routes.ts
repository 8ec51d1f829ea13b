import type { Cell } from '../../core/rules/grid.ts';

/** The cells of a piece's move: where it stands, and then each on which it lands. */
export type Route = readonly Cell[];

/** What choosing a cell comes to: the route so far, a whole legal one, or one that is none. */
export interface Choice {
  readonly kind: 'begun' | 'whole' | 'illegal';
  readonly route: Route;
}

export function routesAfter(routes: readonly Route[], begun: Route): Route[] {
  return routes.filter((route) => begun.every((cell, hop) => route[hop] === cell));
}

/** Where the piece may land next. Before one is chosen, those that may move. */
export function nextCells(routes: readonly Route[], begun: Route): Cell[] {
  return [...new Set(routesAfter(routes, begun).flatMap((route) => route[begun.length] ?? []))];
}

/** A cell where only one of the routes ends stands for the whole of it. A piece that may hop on stops when it is chosen again. */
export function chooseCell(routes: readonly Route[], begun: Route, cell: Cell): Choice {
  const open = routesAfter(routes, begun);
  const longer = [...begun, cell];
  const onward = routesAfter(open, longer);
  if (onward.length > 0)
    return {
      kind: onward.every(({ length }) => length === longer.length) ? 'whole' : 'begun',
      route: longer,
    };
  if (cell === begun.at(-1))
    return open.some(({ length }) => length === begun.length)
      ? { kind: 'whole', route: begun }
      : { kind: 'begun', route: [] };
  const [only, other] = begun.length > 0 ? open.filter((route) => route.at(-1) === cell) : [];
  if (only) return other ? { kind: 'begun', route: begun } : { kind: 'whole', route: only };
  return begun.length > 0 && routes.some(([from]) => from === cell)
    ? chooseCell(routes, [], cell)
    : { kind: 'illegal', route: longer };
}

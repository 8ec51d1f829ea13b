import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useContext, useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Cell, cellsOf } from '../../core/rules/grid.ts';
import { translate } from '../../core/wording/translations.ts';
import { type PiecesMessages, piecesMessages } from '../../messages/compiled/index.ts';
import { announce } from '../announcer.tsx';
import type { Point } from '../layout.ts';
import { onCell } from './art.ts';
import type { GridBoardProps } from './board.tsx';
import { GridBoard } from './grid-board.tsx';
import { cellCentre } from './listed.ts';
import { Outline } from './marks.tsx';
import { Gliding, Held, HOP_MS, hopNearest, isDrawn, useTaken } from './moving-pieces.tsx';
import { shownName } from './names.ts';
import { RouteArrow } from './route-arrow.tsx';
import { chooseCell, nextCells, type Route, routesAfter } from './routes.ts';
import { StageMarks } from './stage-marks.ts';
import './piece-board.css';

/** How long `PieceBoard` takes over a move, for a screen's `duration`. */
export function glideMs(route: Route | undefined): number {
  return HOP_MS * Math.max(1, (route?.length ?? 0) - 1);
}

/** What a game with pieces that move tells the board. */
export interface PieceBoardProps
  extends Omit<GridBoardProps, 'onChoose' | 'onSwipe' | 'canDrag' | 'onDrag' | 'onDrop' | 'turned'> {
  /** The piece on a cell, drawn around (0, 0); null or false where there is none. */
  piece(cell: Cell): ComponentChildren;
  /** The moves that may be made from this screen now, each as the cell of its piece and those on which it lands. */
  readonly routes: readonly Route[];
  /** The route of the move that has just been made. Its piece glides, and those that it took fade. */
  readonly moved?: Route | undefined;
  onMove(route: Route): void;
  /** Something else was tried. Playing it lets the rules say why not. */
  onIllegal?(route: Route): void;
}

/** A board on which a piece is chosen and then taken along a route, by tap, drag or keys. */
export function PieceBoard(props: PieceBoardProps): JSX.Element {
  const { grid, piece, routes, moved, firstRow = 1 } = props;
  const { marks } = { marks: useContext(StageMarks), ...props };
  const [words, setWords] = useState<PiecesMessages>();
  useEffect(() => void translate(piecesMessages, document.documentElement.lang).then(setWords, () => {}), []);
  const offered = routes.join(' ');
  const [chosen, setChosen] = useState({ offered, route: [] as Route });
  const begun = chosen.offered === offered ? chosen.route : [];
  const held = begun.at(-1);
  const next = nextCells(routes, begun);
  const ends =
    begun.length > 0
      ? routesAfter(routes, begun).flatMap((route) => route.slice(begun.length + 1).at(-1) ?? [])
      : [];
  const carried = useSignal<Point | undefined>(undefined);
  /** The hops of a move from here that have been seen already, and do not glide again. */
  const shown = useRef({ route: '', hops: 0 });
  const begin = (route: Route): void => setChosen({ offered, route });

  function choose(from: Route, cell: Cell, dropped: boolean): void {
    const { kind, route } = chooseCell(routes, from, cell);
    begin(kind === 'begun' ? route : []);
    if (kind === 'illegal') props.onIllegal?.(route);
    if (kind === 'whole') {
      shown.current = { route: route.join(), hops: (dropped ? route : from).length - 1 };
      props.onMove(route);
    }
    if (kind !== 'begun' || !words) return;
    const cells = nextCells(routes, route).map((to) => shownName(grid, to, firstRow, false));
    announce(route.length > 0 ? words.mayGoTo({ cells: cells.join(', ') }) : words.putDown);
  }

  /** The route so far of the piece that a drag has picked up. */
  const dragged = (from: Cell): Route => (from === held ? begun : [from]);

  /** A route of one cell puts a piece on the board or takes one off, and nothing is carried. */
  const mayMove = (cell: Cell): boolean => routes.some((route) => route[0] === cell && route.length > 1);

  function noteOn(cell: Cell): string | undefined {
    if (cell === held) return words?.chosen;
    if (!next.includes(cell)) return undefined;
    if (held !== undefined) return words?.mayGoHere;
    return mayMove(cell) ? words?.mayMove : words?.mayChoose;
  }

  const drawn = cellsOf(grid).map(piece);
  const taken = useTaken(drawn, moved);
  const skipped = useMemo(() => {
    const { route, hops } = shown.current;
    shown.current = { route: '', hops: 0 };
    return route === moved?.join() ? Math.max(0, hops) : 0;
  }, [moved?.join()]);
  const arriving = moved?.at(-1);
  const lifted = begun[0] ?? -1;

  return (
    <GridBoard
      {...props}
      describe={(cell) => [props.describe(cell), noteOn(cell)].filter(Boolean).join(', ')}
      // An arrow shows the rest of a route, and its order.
      marks={
        marks && { ...marks, best: marks.best?.slice(0, 1) ?? [], played: marks.played?.slice(0, 1) ?? [] }
      }
      onChoose={routes.length > 0 ? (cell) => choose(begun, cell, false) : undefined}
      confirms={props.confirms ?? (() => true)}
      canDrag={(from) => from === held || mayMove(from)}
      onDrag={(drag) => {
        carried.value = drag?.point;
        if (drag && drag.from !== held) begin([drag.from]);
      }}
      onDrop={({ from, to }) => to !== undefined && to !== from && choose(dragged(from), to, true)}
      onKey={(key, cursor) => {
        const putsDown = key === 'Escape' && held !== undefined;
        if (putsDown) begin([]);
        return putsDown || (props.onKey?.(key, cursor) ?? false);
      }}
    >
      {props.children}
      {begun.map((cell, hop) => (
        <Outline key={hop} grid={grid} cell={cell} class="route-begun" size={100} />
      ))}
      {held === undefined &&
        next.map((cell) => <Outline key={cell} grid={grid} cell={cell} class="route-start" size={94} />)}
      <g key={moved?.join()}>
        {taken.map(({ cell, art }) => (
          <g key={cell} transform={onCell(grid, cell)}>
            <g
              class="piece-taken"
              style={{
                animationDelay: `${HOP_MS * Math.max(0, hopNearest(grid, moved ?? [], cell) - skipped + 0.3)}ms`,
              }}
            >
              {art}
            </g>
          </g>
        ))}
      </g>
      {drawn.map(
        (art, cell) =>
          isDrawn(art) &&
          cell !== arriving &&
          cell !== lifted && (
            <g key={cell} transform={onCell(grid, cell)}>
              {art}
            </g>
          ),
      )}
      {moved && arriving !== undefined && (
        <Gliding key={`moved ${moved}`} grid={grid} route={moved.slice(skipped)}>
          {arriving !== lifted && drawn[arriving]}
        </Gliding>
      )}
      {marks?.played?.join() !== marks?.best?.join() && (
        <RouteArrow grid={grid} route={marks?.played} look="played" />
      )}
      <RouteArrow grid={grid} route={marks?.best} look="best" />
      {held !== undefined && (
        <g class="route-ways">
          {next.map((cell) => (
            <circle
              key={cell}
              transform={onCell(grid, cell)}
              r={isDrawn(drawn[cell]) ? 44 : 17}
              class={isDrawn(drawn[cell]) ? 'ring' : undefined}
            />
          ))}
          {[...new Set(ends)].map((cell) => (
            <circle key={`end ${cell}`} transform={onCell(grid, cell)} r="15" class="ring" />
          ))}
        </g>
      )}
      {held !== undefined && (
        <Held at={cellCentre(grid, held)} carried={carried}>
          {drawn[lifted]}
        </Held>
      )}
    </GridBoard>
  );
}

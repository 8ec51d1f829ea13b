// biome-ignore-all lint/a11y/useSemanticElements: a table cannot lie over a triangle
import type { ComponentChildren, JSX, Ref } from 'preact';
import { useEffect, useId, useImperativeHandle, useMemo } from 'preact/hooks';
import type { Marks } from '../../core/coach/coach.ts';
import { type Cell, cellAt } from '../../core/rules/grid.ts';
import { cellUnder, type DrawnGrid, type Point, sizeOf } from '../layout.ts';
import { artLayout } from './art.ts';
import { Cells, useCellLabels } from './cells.tsx';
import { useCursor } from './cursor.ts';
import type { Geometry } from './geometry.ts';
import { gutterOf, Headers } from './headers.tsx';
import { awaitingSecondTap, type BoardInput } from './input.ts';
import { cellAfterKey } from './keys.ts';
import { CoachMarks, Outline } from './marks.tsx';
import { shownName } from './names.ts';
import './board.css';

/** For a screen that drags pieces in from outside the board, or steers its cursor. */
export interface BoardHandle {
  /** A point of the window, in the units of the drawing. */
  toArt(point: Point): Point;
  cellUnder(point: Point): Cell | undefined;
  moveCursor(cell: Cell): void;
  focus(): void;
}

/** What a game tells the board. */
export interface GridBoardProps extends BoardInput {
  readonly grid: DrawnGrid;
  readonly label: string;
  /** What is on a cell, in words. The board puts the cell's name first. */
  describe(cell: Cell): string;
  /** The SVG drawing, 100 units to a cell, with the first cell's corner at the origin (see `artLayout`). */
  readonly children?: ComponentChildren;
  /** HTML laid over the drawing in a size container of exactly the cells, for pieces that the compositor moves. */
  readonly pieces?: ComponentChildren;
  readonly marks?: Marks | undefined;
  readonly headers?: boolean;
  readonly firstRow?: number;
  /** For a board that is shown turned: letters name its rows, and numbers its columns. */
  readonly turned?: boolean;
  /** Hexagons only: the drawing is turned by 30° where that makes it larger, as on an upright phone. `pieces` are not. */
  readonly tilts?: boolean;
  /** Room around the cells for a rim, in the units of the drawing. */
  readonly margin?: number;
  /** Where the cursor starts; in the middle by default. */
  readonly firstCell?: Cell | undefined;
  /** For a game that draws the cursor itself, from `onAim`. */
  readonly ownCursor?: boolean;
  readonly handle?: Ref<BoardHandle>;
  /** @internal */
  readonly geometry?: Geometry;
}

const inRows: Geometry = { sizeOf, cellUnder, cellAfterKey, Cells, Headers };

/** As large as fits its parent, which must have a size of its own. A grid that lists its points needs `GridBoard`. */
export function Board(props: GridBoardProps): JSX.Element {
  const {
    grid,
    describe,
    marks,
    headers = true,
    firstRow = 1,
    turned = false,
    margin = 8,
    geometry = inRows,
  } = props;
  const id = useId();
  const layout = useMemo(
    () => artLayout(grid),
    [grid.shape, grid.columns, grid.rows, grid.stretch, grid.points],
  );
  const middle = cellAt(
    grid,
    (grid.columns - 1) >> (grid.shape === 'square' || grid.kind ? 1 : 2),
    (grid.rows - 1) >> 1,
  );
  const cursor = useCursor(layout, geometry, props, props.firstCell ?? middle ?? 0);

  useImperativeHandle(props.handle ?? null, () => ({
    toArt: cursor.toArt,
    cellUnder: (point) => geometry.cellUnder(layout, cursor.toArt(point)),
    moveCursor: cursor.moveTo,
    focus: () => cursor.surface.current?.focus(),
  }));

  const aimedAt =
    cursor.device === 'touch' && props.onChoose ? shownName(grid, cursor.cell, firstRow, turned) : '';
  useEffect(() => {
    if (!aimedAt) return;
    awaitingSecondTap.value = aimedAt;
    return () => {
      awaitingSecondTap.value = undefined;
    };
  }, [aimedAt]);

  useCellLabels(cursor.surface, { grid: layout.grid, firstRow, turned, marks, describe });

  const { width, height } = geometry.sizeOf(layout);
  const gutter = headers ? Math.max(gutterOf(grid), margin) : margin;
  const whole = { width: width + gutter + margin, height: height + gutter + margin };
  const viewBox = `${-gutter} ${-gutter} ${whole.width} ${whole.height}`;
  const overCells = {
    left: percent(gutter, whole.width),
    top: percent(gutter, whole.height),
    width: percent(width, whole.width),
    height: percent(height, whole.height),
  };
  const showsCursor = cursor.device === 'keys' || (cursor.device && props.onChoose);

  return (
    <div class="board-room">
      <div class="board" style={{ '--shape': whole.width / whole.height, '--columns': grid.columns }}>
        <svg class="board-layer" viewBox={viewBox} aria-hidden="true">
          {props.children}
          {headers && <geometry.Headers layout={layout} firstRow={firstRow} turned={turned} />}
        </svg>
        {props.pieces && (
          <div class="board-pieces" style={overCells} aria-hidden="true">
            {props.pieces}
          </div>
        )}
        <svg class="board-layer" viewBox={viewBox} aria-hidden="true">
          {marks && <CoachMarks grid={grid} marks={marks} />}
          {showsCursor && !props.ownCursor && (
            <Outline grid={grid} cell={cursor.cell} class={`board-cursor by-${cursor.device}`} />
          )}
        </svg>
        <div
          role="grid"
          class="board-cells"
          style={overCells}
          tabIndex={0}
          aria-label={props.label}
          aria-readonly={!props.onChoose}
          aria-activedescendant={`${id}-${cursor.cell}`}
          ref={cursor.surface}
          {...cursor.listeners}
        >
          <geometry.Cells grid={layout.grid} idPrefix={id} />
        </div>
      </div>
    </div>
  );
}

function percent(part: number, whole: number): string {
  return `${(part / whole) * 100}%`;
}

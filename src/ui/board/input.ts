import { signal } from '@preact/signals';
import type { Cell } from '../../core/rules/grid.ts';
import type { Point } from '../layout.ts';

export type Device = 'mouse' | 'touch' | 'keys';

/** Points are in the units of the board's drawing. */
export interface Drag {
  readonly from: Cell;
  /** Undefined while the pointer is off the board. */
  readonly to: Cell | undefined;
  readonly point: Point;
}

/** What a game may listen to. The board turns mouse, touch and keys into these, and knows no rules. */
export interface BoardInput {
  /** A click, a confirmed tap, Enter or Space. Without it, the board can only be read. */
  onChoose?: ((cell: Cell, device: Device) => void) | undefined;
  /** A right click or a long press, and then also Space. */
  onSecondary?: ((cell: Cell) => void) | undefined;
  /** The cursor came to a cell by hover, key or first tap, or it left the board. */
  onAim?: ((cell: Cell | undefined, device: Device) => void) | undefined;
  /** A press that slid towards a neighbour across or down. */
  onSwipe?: ((from: Cell, to: Cell) => void) | undefined;
  canDrag?: ((from: Cell) => boolean) | undefined;
  /** Called as a drag moves, and with undefined when it ends in any way. */
  onDrag?: ((drag: Drag | undefined) => void) | undefined;
  onDrop?: ((drag: Drag) => void) | undefined;
  /** Sees each key first, and returns true to keep it. */
  onKey?: ((key: string, cursor: Cell) => boolean) | undefined;
  /** Moves the cursor to the nearest cell that it may be on. */
  limitCursor?: ((cell: Cell) => Cell) | undefined;
  /**
   * Whether a tap on `cell` confirms the aim at `aimed`. By default cells under 40 px take aim and
   * then confirm, and larger ones are chosen at once.
   */
  confirms?: ((cell: Cell, aimed: Cell | undefined) => boolean) | undefined;
}

/** The name of the cell that a first tap has aimed at, for the app to say "Tap again". */
export const awaitingSecondTap = signal<string | undefined>(undefined);

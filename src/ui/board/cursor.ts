import type { HTMLAttributes, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Cell, cellCount } from '../../core/rules/grid.ts';
import { pointOf } from '../drag.ts';
import type { Layout, Point } from '../layout.ts';
import type { Geometry } from './geometry.ts';
import type { BoardInput, Device } from './input.ts';
import { followPress } from './press.ts';

/** Below this many pixels a finger needs a second tap to be sure of its cell. */
const SURE_TAP = 40;

interface Aim {
  readonly cell: Cell;
  /** Undefined while the cursor is hidden. */
  readonly device: Device | undefined;
}

export interface Cursor extends Aim {
  /** The element that covers exactly the cells. */
  readonly surface: RefObject<HTMLDivElement | null>;
  readonly listeners: HTMLAttributes<HTMLDivElement>;
  toArt(point: Point): Point;
  moveTo(cell: Cell): void;
}

/** One cursor for mouse, touch and keys, which snaps to cells and reports to `given`. */
export function useCursor(layout: Layout, geometry: Geometry, given: BoardInput, firstCell: Cell): Cursor {
  const { sizeOf, cellUnder, cellAfterKey } = geometry;
  const surface = useRef<HTMLDivElement>(null);
  const [shown, show] = useState<Aim>({ cell: firstCell, device: undefined });
  // Events can arrive faster than renders, so handlers read the latest of both from here.
  const latest = useRef({ input: given, aim: shown, pressed: false }).current;
  latest.input = given;
  const limited = (cell: Cell): Cell => {
    const inside = Math.min(cell, cellCount(layout.grid) - 1);
    return latest.input.limitCursor?.(inside) ?? inside;
  };

  function aim(wanted: Cell, device: Device | undefined): void {
    const cell = limited(wanted);
    const before = latest.aim;
    if (cell === before.cell && device === before.device) return;
    latest.aim = { cell, device };
    show(latest.aim);
    if (device) latest.input.onAim?.(cell, device);
    else if (before.device) latest.input.onAim?.(undefined, before.device);
  }
  const hide = (): void => aim(latest.aim.cell, undefined);

  // The limits can change under a resting cursor, as when a ship in hand is rotated.
  useLayoutEffect(() => aim(latest.aim.cell, latest.aim.device));

  function pixelsPerUnit(): number {
    return (surface.current?.getBoundingClientRect().width ?? 1) / sizeOf(layout).width;
  }

  function toArt({ x, y }: Point): Point {
    const { left = 0, top = 0 } = surface.current?.getBoundingClientRect() ?? {};
    return { x: (x - left) / pixelsPerUnit(), y: (y - top) / pixelsPerUnit() };
  }

  function tap(cell: Cell, device: Device): void {
    const { confirms, onChoose } = latest.input;
    if (!onChoose) return;
    const aimed = latest.aim.device === 'touch' ? latest.aim.cell : undefined;
    const sure =
      device !== 'touch' ||
      (confirms?.(limited(cell), aimed) ??
        (limited(cell) === aimed || layout.cellSize * pixelsPerUnit() >= SURE_TAP));
    aim(cell, sure && device === 'touch' ? undefined : device);
    if (sure) onChoose(limited(cell), device);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const { onKey, onChoose, onSecondary } = latest.input;
    const { cell } = latest.aim;
    if (!onKey?.(event.key, cell)) {
      const next = cellAfterKey(layout.grid, cell, event.key);
      if (next === undefined && event.key !== 'Enter' && event.key !== ' ') return;
      aim(next ?? cell, 'keys');
      if (next === undefined && !event.repeat) {
        if (event.key === ' ' && onSecondary) onSecondary(cell);
        else onChoose?.(cell, 'keys');
      }
    }
    event.preventDefault();
  }

  const listeners: HTMLAttributes<HTMLDivElement> = {
    onKeyDown,
    onPointerDown(event) {
      latest.pressed = true;
      const from = cellUnder(layout, toArt(pointOf(event)));
      if (from === undefined || event.button !== 0) return;
      const device = event.pointerType === 'touch' ? 'touch' : 'mouse';
      const input = (): BoardInput => latest.input;
      followPress(event, from, {
        layout,
        cellUnder,
        input,
        toArt,
        onTap: (cell) => tap(cell, device),
        onSlideOff: hide,
      });
    },
    onPointerMove(event) {
      if (event.pointerType === 'touch') return;
      const cell = cellUnder(layout, toArt(pointOf(event)));
      if (cell === undefined) hide();
      else aim(cell, 'mouse');
    },
    onPointerLeave() {
      if (latest.aim.device === 'mouse') hide();
    },
    onContextMenu(event) {
      event.preventDefault();
      if (latest.aim.device === 'mouse') latest.input.onSecondary?.(latest.aim.cell);
    },
    onClick(event) {
      // A screen reader activates a cell with a click that no press came before.
      const { cell } = (event.target as HTMLElement).dataset;
      if (cell !== undefined && (event.detail === 0 || !latest.pressed)) tap(Number(cell), 'keys');
      latest.pressed = false;
    },
    onFocus(event) {
      if (event.currentTarget.matches(':focus-visible') && !latest.pressed) aim(latest.aim.cell, 'keys');
    },
    onBlur() {
      latest.pressed = false;
      if (latest.aim.device !== 'mouse') hide();
    },
  };

  return {
    cell: limited(shown.cell),
    device: shown.device,
    surface,
    listeners,
    toArt,
    moveTo: (cell) => aim(cell, latest.aim.device === 'keys' ? 'keys' : undefined),
  };
}

import { type Cell, step } from '../../core/rules/grid.ts';
import { followPointer, pointOf } from '../drag.ts';
import type { Layout, Point } from '../layout.ts';
import type { Geometry } from './geometry.ts';
import type { BoardInput, Drag } from './input.ts';

/** How far a press must slide to be a swipe, in cells. */
const SWIPE_LENGTH = 0.35;

const LONG_PRESS_MS = 450;

export interface Press extends Pick<Geometry, 'cellUnder'> {
  readonly layout: Layout;
  /** Asked at each step, since the game may move on while the pointer is down. */
  input(): BoardInput;
  toArt(point: Point): Point;
  onTap(cell: Cell): void;
  onSlideOff(): void;
}

/** Decides whether a press on a cell is a tap, a long press, a swipe or a drag, or slides off and is nothing. */
export function followPress(event: PointerEvent, from: Cell, press: Press): void {
  const { layout, cellUnder, input, toArt } = press;
  const start = toArt(pointOf(event));
  let gesture: 'tap' | 'drag' | 'done' = 'tap';
  let isLong = false;

  // What can be dragged may only be resting, so its long press counts when it ends.
  const timer = setTimeout(() => {
    isLong = event.pointerType !== 'mouse' && input().onSecondary !== undefined;
    if (!isLong || input().canDrag?.(from)) return;
    gesture = 'done';
    input().onSecondary?.(from);
  }, LONG_PRESS_MS);

  function dragAt(pointer: Point): Drag {
    const point = toArt(pointer);
    return { from, to: cellUnder(layout, point), point };
  }

  function trySwipe({ x, y }: Point): void {
    const across = x - start.x;
    const down = y - start.y;
    if (Math.hypot(across, down) < SWIPE_LENGTH * layout.cellSize) return;
    gesture = 'done';
    const sideways = Math.abs(across) > Math.abs(down);
    const to = step(layout.grid, from, sideways ? [Math.sign(across), 0] : [0, Math.sign(down)]);
    if (to !== undefined) input().onSwipe?.(from, to);
  }

  followPointer(event, {
    onMove(pointer) {
      clearTimeout(timer);
      if (gesture === 'tap' && input().canDrag?.(from)) gesture = 'drag';
      if (gesture === 'drag') input().onDrag?.(dragAt(pointer));
      else if (gesture === 'tap' && input().onSwipe) trySwipe(toArt(pointer));
    },
    onRelease(pointer) {
      clearTimeout(timer);
      const drag = dragAt(pointer);
      if (gesture === 'tap' && drag.to === from)
        return isLong ? input().onSecondary?.(from) : press.onTap(from);
      if (gesture === 'drag') {
        input().onDrop?.(drag);
        input().onDrag?.(undefined);
      }
      press.onSlideOff();
    },
    onCancel() {
      clearTimeout(timer);
      if (gesture === 'drag') input().onDrag?.(undefined);
      press.onSlideOff();
    },
  });
}

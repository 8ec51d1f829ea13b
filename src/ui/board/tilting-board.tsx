import type { JSX } from 'preact';
import { useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Size } from '../layout.ts';
import { Board, type BoardHandle, type GridBoardProps } from './board.tsx';
import type { Drag } from './input.ts';
import { fitsBetter, tiltOf } from './tilt.ts';

/** A board of hexagons that is tilted where that makes it larger, for a game that draws and listens as if it never were. */
export function TiltingBoard(props: GridBoardProps): JSX.Element {
  const { grid, onDrag, onDrop } = props;
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    function measure(): void {
      const { clientWidth: width, clientHeight: height } = element;
      // A result or a hint that takes some of the height must not turn the board under the player's eyes.
      setSize((before) => (before?.width === width && before.height >= height ? before : { width, height }));
    }
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  const possible = useMemo(() => tiltOf(grid), [grid.points]);
  const tilt = size && fitsBetter(possible.grid, grid, size) ? possible : undefined;
  const level = (drag: Drag): Drag => ({ ...drag, point: tilt?.level(drag.point) ?? drag.point });

  const board = useRef<BoardHandle>(null);
  useImperativeHandle(props.handle ?? null, () => {
    const shown = board.current as BoardHandle;
    return tilt ? { ...shown, toArt: (point) => tilt.level(shown.toArt(point)) } : shown;
  });

  return (
    <div class="board-room" ref={room}>
      <Board
        {...props}
        grid={tilt?.grid ?? grid}
        handle={board}
        onDrag={(drag) => onDrag?.(drag && level(drag))}
        onDrop={(drag) => onDrop?.(level(drag))}
      >
        <g transform={tilt?.transform}>{props.children}</g>
      </Board>
    </div>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Board, type BoardHandle } from './board.tsx';
import { type TurnableProps, turnProps } from './turning.ts';
import './turning.css';

/**
 * A board that can be shown turned, for a game that draws and listens as if it never were.
 * Whatever in its drawing has a right way up, such as a figure or a number, takes the class `upright`.
 */
export function TurningBoard({ turned, ...own }: TurnableProps & { readonly turned: boolean }): JSX.Element {
  const props = turned ? turnProps(own) : own;
  const handle = useRef<BoardHandle>(null);
  // The cursor's number means another cell after a turn.
  useLayoutEffect(() => handle.current?.moveCursor(props.firstCell ?? 0), [turned]);
  const look = turned ? 'board-turning board-turned' : 'board-turning';
  return (
    <Board
      {...props}
      turned={turned}
      handle={handle}
      pieces={own.pieces && <div class={look}>{own.pieces}</div>}
    >
      <g class={look}>{own.children}</g>
    </Board>
  );
}

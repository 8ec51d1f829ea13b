import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Size } from '../layout.ts';
import { bestFit, type Fit, type Fittable, fitOf } from './fit.ts';
import './fitted.css';

/** In rem. */
interface Stage extends Size {
  /** The most height that it has had since the window last changed size. */
  readonly tallest: number;
  readonly window: string;
}

function measure(element: HTMLElement, before: Stage | undefined): Stage {
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [width, height] = [element.clientWidth / rem, element.clientHeight / rem];
  const window = `${innerWidth} ${innerHeight}`;
  return { width, height, window, tallest: Math.max(height, before?.window === window ? before.tallest : 0) };
}

/** The stage that each kind of board last had, so that a review shows it the way round that it was played. */
const lastStages = new Map<string, Stage>();

interface FittedProps extends Fittable {
  readonly class: string;
  /** The board, and then the rail. */
  children(fit: Fit): ComponentChildren;
}

/** Fills its parent with a board and a rail, arranged so that the cells are as large as they can be. */
export function Fitted(props: FittedProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<Stage>();
  useLayoutEffect(() => {
    const element = room.current as HTMLDivElement;
    const kind = `${props.class} ${props.grid.columns} ${props.grid.rows}`;
    function update(): void {
      const now = measure(element, lastStages.get(kind));
      lastStages.set(kind, now);
      setStage(now);
    }
    const observer = new ResizeObserver(update);
    observer.observe(element);
    update();
    return () => observer.disconnect();
  }, []);

  // A result or a hint that takes some of the stage must not turn the board under the player's eyes.
  const fit = stage && fitOf(props, stage, bestFit(props, { ...stage, height: stage.tallest }));
  return (
    <div class="fitted-room" ref={room}>
      {fit && (
        <div
          class={`fitted ${props.class}`}
          data-rail={fit.beside ? 'beside' : 'below'}
          data-roomy={fit.roomy}
          style={{ '--shape': fit.shape, '--rail': `${fit.rail}rem` }}
        >
          {props.children(fit)}
        </div>
      )}
    </div>
  );
}

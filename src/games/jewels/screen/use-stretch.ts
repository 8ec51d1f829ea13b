import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { clamp } from '../../../core/rules/numbers.ts';
import type { JewelsOptions } from '../options.ts';

const MOST_STRETCH = 1.5;
/** The headers and the rim, in cells, as in `jewels.css`. */
const RIM = 0.5;
const SCOREBOARD_PX = 48;

/** Jewels fall, so a wide board cannot be turned for an upright screen. This is how much taller its cells grow instead. */
export function useStretch(
  room: RefObject<HTMLElement | null>,
  { columns, rows, seats }: JewelsOptions,
): number {
  const [stretch, setStretch] = useState(1);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element || seats > 1 || columns <= rows) return undefined;
    const update = (): void => {
      const cell = element.clientWidth / (columns + RIM);
      const filling = ((element.clientHeight - SCOREBOARD_PX) / cell - RIM) / rows;
      setStretch(clamp(Math.floor(filling * 100) / 100 || 1, 1, MOST_STRETCH));
    };
    const observer = new ResizeObserver(update);
    observer.observe(element);
    update();
    return () => observer.disconnect();
  }, [columns, rows, seats]);
  return stretch;
}

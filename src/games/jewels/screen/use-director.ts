import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Grid } from '../../../core/rules/grid.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { prefersReducedMotion } from '../../../ui/motion.ts';
import type { JewelsEvent, Side } from '../rules.ts';
import type { JewelsText } from '../text/text.ts';
import { Director, type ShownStep } from './director.ts';

export interface Directed {
  readonly step: ShownStep;
  readonly root: RefObject<HTMLDivElement | null>;
  readonly director: RefObject<Director | null>;
}

/** Keeps a board's picture in step with its side. `events` are those of its last move, if that may be animated. */
export function useDirector(
  grid: Grid,
  side: Side,
  events: readonly JewelsEvent[] | undefined,
  text: JewelsText,
): Directed {
  const root = useRef<HTMLDivElement>(null);
  const director = useRef<Director>(null);
  const target = useRef<Side>(null);
  const [step, show] = useState<ShownStep>();

  useLayoutEffect(() => {
    if (!root.current) return;
    const created = new Director(root.current, grid, show);
    director.current = created;
    target.current = side;
    created.jumpTo(side);
    if (side.score === 0 && !prefersReducedMotion()) created.tray.rainIn();
    return () => created.playback.finish();
  }, [grid.columns, grid.rows]);

  // Views are compared by content: over a socket, the other side's move brings a new copy of this one.
  useLayoutEffect(() => {
    const before = target.current;
    target.current = side;
    if (before?.score === side.score && sameData(before.jewels, side.jewels)) return;
    const [first] = events ?? [];
    if (events && first?.code === 'swapped' && sameData(first.before, before?.jewels))
      director.current?.play(events, side, text);
    else director.current?.jumpTo(side);
  }, [side]);

  return { step, root, director };
}

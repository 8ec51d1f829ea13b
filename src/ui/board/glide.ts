import type { Point } from '../layout.ts';
import { prefersReducedMotion } from '../motion.ts';

/** Brings a piece that is drawn at the last of `points` through them all, lifted on its way. `hopMs` is for each leg. */
export function glide(piece: Element | null, points: readonly Point[], hopMs: number): void {
  const end = points.at(-1);
  if (!end || points.length < 2 || prefersReducedMotion()) return;
  const frames = points.map(({ x, y }, index) => ({
    transform: `translate(${x - end.x}px, ${y - end.y}px) scale(${index < points.length - 1 ? 1.15 : 1})`,
    easing: 'cubic-bezier(0.3, 0.3, 0.2, 1)',
  }));
  piece?.animate(frames, hopMs * (points.length - 1));
}

import type { Effort } from './search.ts';

const lastTurn = (width: number): Effort[number] => ({ width, followed: 1, margin: 0 });

/** This turn and every reply to it. */
export const quick: Effort = [{ width: 6, followed: 3, margin: 0.025 }, lastTurn(1)];

const manyPlans = { width: 32, followed: 14, margin: 0.15 };

/** The coach's first look. It must not overlook a plan, or a sound move would seem to lose. */
export const broad: Effort = [manyPlans, lastTurn(1)];

export const careful: Effort = [manyPlans, lastTurn(3)];

/** Also every hand that the mover may be dealt next. */
export const deep: Effort = [
  { width: 40, followed: 10, margin: 0.12 },
  { width: 4, followed: 2, margin: 0.02 },
  lastTurn(2),
];

/** A time allowance as a fixed amount of work, so that a position gets the same answer on any machine. */
export function effortFor(ms = Infinity, least = quick): Effort {
  if (ms < 20) return least;
  return ms < 200 ? careful : deep;
}

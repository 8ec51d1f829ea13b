/** The share of a search's allowance that is used up, given the positions that it has weighed. */
export type Budget = (work: number) => number;

/** Measured in CPU time on one core of a busy AMD EPYC. */
const WORK_PER_MS = 3000;

export function byClock(ms: number, now: () => number = () => performance.now()): Budget {
  const start = now();
  return () => (now() - start) / ms;
}

/** The work of about `ms`, so that a search repeats exactly. The clock only stops a device that is far slower. */
export function byWork(ms: number, deadline: number): Budget {
  const clock = byClock(deadline);
  return (work) => (clock(work) >= 1 ? 1 : work / (ms * WORK_PER_MS));
}

/** One round of training: games with the best weights so far, a fit, and a match. */
export interface Round {
  readonly games: number;
  readonly depth: number;
  /** The number of empty squares from which positions get exact labels. */
  readonly solvedFrom: number;
  /** How many rounds' games the fit uses, counting this one. */
  readonly window: number;
  /** The length of the match that new weights must win. */
  readonly pairs: number;
}

function repeated(times: number, round: Round): Round[] {
  return Array.from({ length: times }, () => round);
}

/** Quick, shallow rounds carry what the exact endings teach back to the opening; deeper ones refine it. */
export const schedule: readonly Round[] = [
  ...repeated(6, { games: 4000, depth: 2, solvedFrom: 10, window: 2, pairs: 50 }),
  ...repeated(4, { games: 10_000, depth: 4, solvedFrom: 12, window: 3, pairs: 100 }),
  ...repeated(4, { games: 20_000, depth: 4, solvedFrom: 12, window: 4, pairs: 100 }),
  { games: 60_000, depth: 4, solvedFrom: 12, window: 5, pairs: 200 },
  { games: 60_000, depth: 5, solvedFrom: 13, window: 5, pairs: 200 },
];

/** One round of training: games with the weights so far, and a fit to their positions. */
export interface Round {
  readonly games: number;
  readonly depth: number;
  /** The number of empty squares from which positions get exact labels. */
  readonly solvedFrom: number;
  /** The share of the full pace of learning. */
  readonly pace: number;
}

function slowing(times: number, from: number, to: number, round: Omit<Round, 'pace'>): Round[] {
  return Array.from({ length: times }, (_, index) => ({
    ...round,
    pace: from + ((to - from) * index) / times,
  }));
}

/** Short rounds carry what the exact endings teach back to the opening. Many quick games follow, then better ones. */
export const schedule: readonly Round[] = [
  ...slowing(20, 1, 1, { games: 2000, depth: 2, solvedFrom: 9 }),
  ...slowing(130, 1, 0.3, { games: 20_000, depth: 2, solvedFrom: 10 }),
  ...slowing(50, 0.3, 0, { games: 20_000, depth: 3, solvedFrom: 12 }),
];

import type { VertexJudgement } from './coach.ts';

/** One side's game in points of the chance of winning, each to the nearest whole point. */
export interface Totals {
  readonly ownDeals: number;
  readonly otherDeals: number;
  readonly givenUp: number;
}

export function totalsOf(judgements: readonly VertexJudgement[]): Totals {
  const sum = (part: (judgement: VertexJudgement) => number | undefined): number =>
    Math.round(judgements.reduce((total, judgement) => total + (part(judgement) ?? 0), 0));
  return {
    ownDeals: sum(({ handLuck }) => handLuck),
    otherDeals: sum(({ luck }) => luck),
    givenUp: sum(({ loss }) => loss),
  };
}

export function signed(points: number): string {
  return `${points > 0 ? '+' : points < 0 ? '−' : ''}${Math.abs(points)}`;
}

import type { Judgement } from '../../../core/coach.ts';

export interface Totals {
  readonly moves: number;
  readonly bestMoves: number;
  readonly loss: number;
  readonly luck: number;
}

export function totalsOf(judgements: readonly Judgement[]): Totals {
  return {
    moves: judgements.length,
    bestMoves: judgements.filter(({ grade }) => grade === 'best').length,
    loss: judgements.reduce((sum, { loss }) => sum + loss, 0),
    luck: judgements.reduce((sum, { luck = 0 }) => sum + luck, 0),
  };
}

import type { Judgement } from '../../../core/coach.ts';
import type { Language } from '../../../core/messages.ts';
import type { SeaBattleReason } from './reasons.ts';

/** One side's game in hits. `hits` is `expected + luck`, and `onOffer` is `expected` plus the losses. */
export interface Account {
  readonly hits: number;
  /** The sum of the odds of the cells that were chosen. */
  readonly expected: number;
  /** The sum of the best odds before each shot. */
  readonly onOffer: number;
  /** `expected` as a share of `onOffer`. */
  readonly skill: number;
  readonly luck: number;
}

export function accountOf(judgements: readonly Judgement<SeaBattleReason>[]): Account {
  const sum = (part: (judgement: Judgement<SeaBattleReason>) => number | undefined): number =>
    judgements.reduce((total, judgement) => total + (part(judgement) ?? 0), 0);
  const expected = sum(({ reason }) => reason?.chance);
  const onOffer = expected + sum(({ loss }) => loss);
  const luck = sum((judgement) => judgement.luck);
  return { hits: Math.round(expected + luck), expected, onOffer, skill: expected / onOffer, luck };
}

/** A whole percentage that is 0 or 100 only where that is so. */
export function wholePercent(chance: number): number {
  return chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)));
}

export interface Figures {
  percent(chance: number): string;
  decimal(number: number, digits: number): string;
}

export function figuresIn(language: Language): Figures {
  const percents = new Intl.NumberFormat(language, { style: 'percent' });
  return {
    percent: (chance) => percents.format(wholePercent(chance) / 100),
    decimal: (number, digits) =>
      number.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits }),
  };
}

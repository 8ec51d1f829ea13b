import type { Match } from '../../../core/match/match.ts';
import {
  type Allowance,
  between,
  quantile,
  trialCount,
  trialRandom,
} from '../../../core/puzzles/target-setting.ts';
import type { TargetSetter, Targets } from '../../../core/puzzles/targets.ts';
import type { Care } from '../bots/glance.ts';
import { POINTS_PER_JEWEL } from '../cascade.ts';
import type { JewelsGame } from '../rules.ts';
import { movesIn, type Trial, Trials } from './trials.ts';

/** It scores about as much as `casual`. */
const CARELESS: Care = { notices: 2, plans: false };
/** On `classic` it scores twice as much as `casual`, and two thirds as much as `expert`. */
const CAREFUL: Care = { notices: 12, plans: true };

/** Where the second star lies on the way from the first to the third. */
const SECOND_STAR = 0.4;

/** The work allowed for one batch of games. A move takes a unit for each cell, and some for its refills. */
const ALLOWANCE: Allowance = { work: 110_000, fewest: 3, most: 35 };
const REFILL_WORK = 40;

export interface Assessment {
  readonly targets: Targets;
  /** The careful bot's games with the board's real refills. */
  readonly games: readonly Trial[];
}

/** Rounded down to about two figures. */
function readable(score: number): number {
  const step = [1000, 100, 50].find((size) => score >= 20 * size) ?? POINTS_PER_JEWEL;
  return score - (score % step);
}

export function assess(start: Match<JewelsGame>): Assessment {
  const { options } = start;
  const trials = new Trials(start, trialRandom(start.seed));
  const workPerGame = (options.columns * options.rows + REFILL_WORK) * movesIn(options);
  const length = trialCount(ALLOWANCE, workPerGame);
  const batch = (care: Care, refills: 'real' | 'imagined'): Trial[] =>
    Array.from({ length }, () => trials.play(care, refills));
  const scores = (played: readonly Trial[]): number[] => played.map(({ score }) => score);

  const games = batch(CAREFUL, 'real');
  // Most games may share one lucky cascade, which a player who swaps otherwise would miss.
  const top = Math.min(quantile(scores(games), 1 / 2), quantile(scores(batch(CAREFUL, 'imagined')), 2 / 3));
  const low = quantile(scores(batch(CARELESS, 'real')), 1 / 3);

  const three = readable(top);
  const two = readable(Math.min(between(low, top, SECOND_STAR), three - 1));
  return { targets: [readable(Math.min(low, two - 1)), two, three], games };
}

export const targets: TargetSetter<JewelsGame> = async (start) => assess(start).targets;

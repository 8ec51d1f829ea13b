import type { CoachText } from '../../../core/coach/coach.ts';
import { accountOf, wholePercent } from '../coach/figures.ts';
import type { SeaBattleReason } from '../coach/reasons.ts';
import type { CoachMessages } from '../messages/compiled/index.ts';
import type { SeaBattleOptions } from '../options.ts';
import type { SeaBattle } from '../rules.ts';
import { spoken } from './text.ts';

/** A loss below this would read as 0.00. */
const LEAST_SHOWN = 0.005;

/** For the fields that a reason lacks, which its message does not mention. */
const UNUSED = { hit: 0, best: 0, bestChance: 0, gap: 0, length: 0 };

const rounded = (chance: number): number => wholePercent(chance) / 100;

export function coachText(m: CoachMessages): CoachText<SeaBattle, SeaBattleReason> {
  const percent = (chance: number): string => m.evaluation({ chance: rounded(chance) });
  const odds = (chance: number, exact: boolean): string => m.odds({ chance: rounded(chance), exact });

  /** All that any reason's message may ask for. */
  function word(reason: SeaBattleReason, options: SeaBattleOptions): string {
    const { cell, chance, exact, best, bestChance, hit, gap, length } = { ...UNUSED, ...reason };
    return m.reasons[reason.code]({
      cell: spoken(cell, options),
      hit: spoken(hit, options),
      best: spoken(best, options),
      chance: percent(chance),
      odds: odds(chance, exact),
      bestOdds: odds(bestChance, exact),
      level: wholePercent(chance) === wholePercent(bestChance),
      gap,
      length,
    });
  }

  return {
    graph: m.graph,
    graphForTwo: m.graphForTwo,
    evaluation: percent,
    loss: (hits) => (hits > 0 && hits < LEAST_SHOWN ? m.tinyLoss : m.loss({ hits: Number(hits.toFixed(2)) })),
    reasons: Object.fromEntries(Object.keys(m.reasons).map((code) => [code, word])) as Record<
      SeaBattleReason['code'],
      typeof word
    >,
    summary(judgements) {
      if (judgements.length === 0) return [];
      const { hits, expected, onOffer, skill, luck } = accountOf(judgements);
      const gap = Number(Math.abs(luck).toFixed(1));
      return [
        m.summary.skill({ skill: rounded(skill), expected: Number(expected.toFixed(1)), onOffer }),
        m.summary.luck({ hits, gap, luck: gap === 0 ? 'none' : luck > 0 ? 'good' : 'bad' }),
      ];
    },
  };
}

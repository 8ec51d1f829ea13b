import type { CoachText } from '../../../core/coach/coach.ts';
import { fillIn } from '../../../core/wording/messages.ts';
import { listed } from '../../../core/wording/phrases.ts';
import type { TrailsReason } from '../coach/coach.ts';
import { secondsByLeg } from '../coach/legs.ts';
import type { Land } from '../course.ts';
import type { CoachMessages } from '../messages/compiled/index.ts';
import type { Trails } from '../rules.ts';
import type { TrailsText } from './text.ts';
import { spoken } from './text.ts';

export function coachText(m: CoachMessages, game: TrailsText): CoachText<Trails, TrailsReason> {
  const landName = (land: Land): string => game.lands[land];
  return {
    graph: m.graph,
    graphForTwo: m.graphForTwo,
    evaluation: (lead) => m.evaluation({ ahead: lead > 0, seconds: Math.abs(lead) }),
    loss: (seconds) => m.loss({ seconds }),
    reasons: fillIn(m.reasons, {
      cell: spoken,
      from: spoken,
      flag: spoken,
      goal: spoken,
      better: spoken,
      land: landName,
    }),
    summary: (judgements) =>
      judgements.length > 0
        ? [m.summary({ losses: listed(secondsByLeg(judgements).map(game.seconds), game.language) })]
        : [],
  };
}

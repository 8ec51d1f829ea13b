import type { SearchMessages } from '../../messages/compiled/index.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { CoachText } from './coach.ts';
import { isSound } from './review.ts';
import type { SearchReason } from './search-reasons.ts';

interface OwnWords {
  readonly seats: readonly string[];
  readonly reasons?: Readonly<Record<string, (reason: SearchReason) => string>> | undefined;
}

/** The words of `searchCoach`. A game with any preset for one has plain figures, since those fit both kinds. */
export function searchText<T extends GameTypes>(
  game: Game<T>,
  m: SearchMessages,
  { seats: [player = ''], reasons }: OwnWords,
  language: string,
): CoachText<T, SearchReason> {
  const isForTwo = Object.values(game.presets).every((options) => game.seats(options) > 1);
  const tenths = (figure: number): number => Math.round(10 * figure) / 10 || 0;
  return {
    graph: m.alone.graph,
    graphForTwo: m.forTwo.graph({ player }),
    evaluation: (figure) =>
      isForTwo
        ? m.forTwo.evaluation({ player, percent: Math.round(figure) })
        : tenths(figure).toLocaleString(language),
    loss: (loss) =>
      isForTwo
        ? m.forTwo.loss({ points: Math.max(1, Math.round(loss)) })
        : m.alone.loss({ points: Math.max(0.1, tenths(loss)) }),
    reasons: { ...m.reasons, ...reasons },
    summary: (judgements) => [
      m.summary({
        errors: judgements.filter(({ grade }) => !isSound(grade)).length,
        moves: judgements.length,
      }),
    ],
  };
}

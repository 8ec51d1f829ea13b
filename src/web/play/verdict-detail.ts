import { terminationOf } from '../../core/match/termination.ts';
import { scoresToShow } from '../services/storage/scores.ts';
import { type PlayContext, scoreText, wordsFor } from './wording.ts';

/** How the game ended early, or else the final scores, the winner's first, unless the verdict gives them. */
export function verdictDetail(context: PlayContext): string {
  const { game, options, scene, names } = context;
  const { sight } = scene;
  const termination = terminationOf(sight);
  const cause = wordsFor(game.words.result.causes, termination);
  if (cause) return cause;
  if (names.length === 1 && termination === 'played-out' && game.text.scoreInVerdict) return '';
  const rules = game.entry.game;
  return scoresToShow(
    { game: rules, options },
    { ...sight, scores: rules.scores(sight.view) },
    sight.outcome?.winner,
  )
    .map((score) => scoreText(context, score))
    .join(' – ');
}

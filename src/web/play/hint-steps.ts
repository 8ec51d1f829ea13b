import type { Hint, Marks } from '../../core/coach/coach.ts';
import { reasonOf } from '../../core/coach/coach.ts';
import type { Seat } from '../../core/rules/game.ts';
import { translate } from '../../core/wording/translations.ts';
import { moveText, type PlayContext } from './wording.ts';

export interface Shown {
  readonly sentence: string;
  readonly marks?: Marks;
  readonly failed?: boolean;
  /** What asking again shows. */
  readonly next?: Shown;
}

/** A hint in words and marks: the area, and next the move and its reason. */
export async function hintSteps(
  { game, options, language }: Pick<PlayContext, 'game' | 'options' | 'language'>,
  hint: Hint | undefined,
  seat: Seat,
): Promise<Shown> {
  const words = game.words.hint;
  if (!hint || !game.entry.coach) return { sentence: words.none };
  const coach = await translate(game.entry.coach.text, language);
  const move = words.move({ move: moveText(game, hint.move, options) });
  const reason = reasonOf(hint, coach, options);
  const next = { sentence: [move, reason].filter(Boolean).join(' '), marks: { seat, best: hint.cells } };
  return hint.area.length > 0 ? { sentence: words.area, marks: { seat, area: hint.area }, next } : next;
}

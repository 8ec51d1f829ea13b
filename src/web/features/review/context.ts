import type { Openings } from '../../../core/coach/openings.ts';
import type { ReviewMessages } from '../../../messages/compiled/index.ts';
import type { CoachWords } from '../../play/coach-words.ts';
import type { Study } from './study.ts';

/** What every part of the review screen is given. */
export interface ReviewContext extends CoachWords {
  readonly study: Study;
  readonly names: readonly string[];
  readonly openings: Openings | undefined;
}

export function positionLine(words: ReviewMessages, { match, place }: Study): string {
  const { depth } = place.value;
  if (depth < match.depth) return words.position({ move: depth + 1, moves: match.depth });
  return match.outcome ? words.end : words.unfinished;
}

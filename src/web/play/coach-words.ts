import { loadIdeas } from '../../catalogue/ideas.ts';
import { type CoachText, type Judgement, reasonAbout, reasonOf } from '../../core/coach/coach.ts';
import type { Idea } from '../../core/coach/ideas.ts';
import { isSound } from '../../core/coach/review.ts';
import { sentences } from '../../core/wording/phrases.ts';
import { translate } from '../../core/wording/translations.ts';
import { type ReviewMessages, reviewMessages } from '../../messages/compiled/index.ts';
import type { RemarkWords } from './coach-remark.tsx';
import type { LoadedGame } from './loaded-game.ts';
import { moveText } from './wording.ts';

const LINE_SHOWN = 6;

/** All that it takes to put a judgement into words. */
export interface CoachWords {
  readonly game: LoadedGame;
  readonly words: ReviewMessages;
  /** Undefined for a game with no coach, which can only be stepped through. */
  readonly coach: CoachText | undefined;
  readonly ideas: ReadonlyMap<string, Idea>;
}

export async function loadCoachWords(game: LoadedGame, language: string): Promise<CoachWords> {
  const [words, coach, ideas] = await Promise.all([
    translate(reviewMessages, language),
    game.entry.coach && translate(game.entry.coach.text, language),
    loadIdeas(game.entry, language),
  ]);
  return { game, words, coach, ideas };
}

/** The coach's comment on the move `played`. Only the reader's own is addressed to them. */
export function commentOn(
  { game, words, coach, ideas }: CoachWords,
  options: object,
  played: string,
  judgement: Judgement,
  isOwn = true,
): Pick<RemarkWords, 'sentence' | 'idea'> {
  const named = (move: string): string => moveText(game, move, options);
  const reason = coach && (isOwn ? reasonOf : reasonAbout)(judgement, coach, options);
  const missed = judgement.loss > 0 && judgement.best !== played;
  const line = judgement.line?.slice(0, LINE_SHOWN).map(named) ?? [];
  const better =
    missed && words.better({ move: named(judgement.best), loss: coach?.loss(judgement.loss) ?? '' });
  const { why = '' } = judgement;
  const name = ideas.get(why)?.name;
  const said = reason
    ? [reason, better]
    : [better, missed && line.length > 1 && words.bestLine({ line: line.join(' ') })];
  return { sentence: sentences(said), idea: name ? { why, name } : undefined };
}

/** Whether a move that was tried in place of an error will do. */
export function trialInWords(
  { game, words, coach }: CoachWords,
  options: object,
  tried: string,
  judgement: Pick<Judgement, 'grade' | 'loss'>,
): string {
  const move = moveText(game, tried, options);
  return isSound(judgement.grade)
    ? words.found({ move })
    : words.notFound({ move, loss: coach?.loss(judgement.loss) ?? '' });
}

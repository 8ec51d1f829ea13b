import type { Marks } from '../../../core/coach/coach.ts';
import { isSound } from '../../../core/coach/review.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import type { RemarkWords } from '../../play/coach-remark.tsx';
import { commentOn, trialInWords } from '../../play/coach-words.ts';
import { listing, moveText } from '../../play/wording.ts';
import type { ReviewContext } from './context.ts';

/** What the coach says and draws at the reader's place. */
export interface Remark extends RemarkWords {
  readonly marks?: Marks | undefined;
}

function trialVerdict(review: ReviewContext): string | undefined {
  const { game, study, words } = review;
  const { options } = study.match;
  const { step, judged, judgement } = study.trial.value ?? {};
  if (!step) return undefined;
  if (!judged) return words.checking({ move: moveText(game, step.text, options) });
  return judgement && trialInWords(review, options, step.text, judgement);
}

function outlookOn({ game, study, words }: ReviewContext): Remark | undefined {
  const outlook = study.outlook.value;
  if (!outlook) return undefined;
  const sentence = game.words.hint.move({ move: moveText(game, outlook.best, study.match.options) });
  return { heading: words.unfinished, sentence, marks: { ...outlook.marks, played: [] } };
}

/** Undefined at the end of a finished game, where there is no move to remark on. */
export function remarkOn(review: ReviewContext): Remark | undefined {
  const { game, study, names, words, coach } = review;
  const { depth, line } = study.place.value;
  const trial = line && study.trial.value;
  const step = trial ? trial.step : study.steps[depth];
  if (!step) return outlookOn(review);
  const judgement = trial ? trial.judgement : study.analysis.judgements.value[depth];
  const move = listing(game, { ...step, move: step.text }, study.match.options);
  const heading = `${trial ? words.exploring : depth + 1} · ${words.played({ name: names[step.seat] ?? '', move })}`;
  if (!judgement) {
    const pending = trial
      ? !trial.judged
      : coach && !study.analysis.rough.value && !study.analysis.failed.value;
    return { heading, sentence: pending ? words.pending : '' };
  }
  const { grade, marks } = judgement;
  const comment = commentOn(review, study.match.options, step.text, judgement, step.seat === study.you);
  if (trial) return { heading, grade, ...comment };
  if (study.quizzing) {
    const sentence = trialVerdict(review) ?? words.findBetter;
    return { heading, grade, sentence, marks: { seat: marks.seat, played: marks.played ?? [] } };
  }
  const solved = study.trial.value?.judgement && isSound(study.trial.value.judgement.grade);
  const sentence = sentences([solved && trialVerdict(review), comment.sentence]);
  return { heading, grade, ...comment, sentence, marks };
}

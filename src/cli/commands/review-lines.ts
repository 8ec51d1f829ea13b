import type { CoachText, Grade, Judgement } from '../../core/coach/coach.ts';
import { graphTitle, reasonAbout } from '../../core/coach/coach.ts';
import { accuracyOf, isSound, turningPoints } from '../../core/coach/review.ts';
import type { Match } from '../../core/match/match.ts';
import type { Labels } from '../../core/match/record.ts';
import { asTyped } from '../../core/rules/notation.ts';
import { padded, widthOf } from '../../core/wording/columns.ts';
import type { GameText } from '../../core/wording/game-text.ts';
import { listed, sentences } from '../../core/wording/phrases.ts';
import type { Ink } from '../../core/wording/text-board.ts';
import type { TerminalMessages } from '../../messages/compiled/index.ts';
import { paint } from '../io/paint.ts';

export interface Review {
  /** The game's place in its file. */
  readonly number: number;
  readonly match: Match;
  readonly labels: Labels;
  readonly judgements: readonly (Judgement | undefined)[];
}

export interface Wording {
  readonly words: TerminalMessages['review'];
  readonly text: GameText;
  readonly coachText: CoachText;
  readonly language: string;
}

const inks: Readonly<Record<Grade, Ink>> = {
  best: 'green',
  good: 'green',
  inaccuracy: 'yellow',
  mistake: 'magenta',
  blunder: 'red',
};
const WIDEST_COLUMN = 20;
const LINE_LENGTH = 8;

/** A review for people: a row a move, then the turning points and a word on each player. */
export function reviewLines(
  { number, match, labels, judgements }: Review,
  { words, text, coachText, language }: Wording,
): string[] {
  const typed = (move: string): string => asTyped(match.game, match.options, move);
  const seatName = (seat: number): string => text.seats[seat] ?? '';
  const playerName = (seat: number): string => labels.players?.[seat] || seatName(seat);
  const seats = match.played.map((_, seat) => seat);
  const steps = match.steps();
  const judged = steps.flatMap((step, index) => {
    const judgement = judgements[index];
    return judgement ? { index, seat: step.seat, move: typed(step.text), judgement } : [];
  });
  const heading = paint(
    'bold',
    [words.heading({ number }), text.title, seats.map(playerName).join(' – ')].join(' · '),
  );
  if (judged.length === 0) return [heading, words.nothingToJudge, ''];

  const adviceOn = (judgement: Judgement): string => {
    if (isSound(judgement.grade)) return '';
    const { best, loss, line = [] } = judgement;
    const fallback =
      line.length > 1 ? words.line({ moves: line.slice(0, LINE_LENGTH).map(typed).join(' ') }) : '';
    return sentences([
      words.better({ best: typed(best), loss: coachText.loss(loss) }),
      reasonAbout(judgement, coachText, match.options) ?? fallback,
    ]);
  };
  const columns = aligned(
    judged.map(({ seat, move, judgement }) => [
      seatName(seat),
      move,
      coachText.evaluation(judgement.evaluation),
      words.grades[judgement.grade],
    ]),
  );
  const rows = judged.map(({ index, judgement }, row) => {
    const [seat, move, evaluation, grade = ''] = columns[row] ?? [];
    const advice = adviceOn(judgement);
    const verdict = paint(inks[judgement.grade], advice ? grade : grade.trimEnd());
    return `${String(index + 1).padStart(3)}. ${seat}  ${move}  ${evaluation}  ${verdict}  ${advice}`.trimEnd();
  });

  const turning = turningPoints(judgements).map(
    (index) => `${index + 1}. ${typed(steps[index]?.text ?? '')}`,
  );
  const summaries = seats.flatMap((seat) => {
    const by = (isOwn: boolean): Judgement[] =>
      judged.filter((move) => (move.seat === seat) === isOwn).map(({ judgement }) => judgement);
    const own = by(true);
    const accuracy = accuracyOf(own);
    return accuracy === null
      ? []
      : sentences([
          words.accuracy({ player: playerName(seat), percent: accuracy }),
          ...coachText.summary(own, by(false)),
        ]);
  });
  const turns = turning.length > 0 ? [words.turningPoints({ moves: listed(turning, language) })] : [];
  return [heading, paint('dim', graphTitle(coachText, match.seats)), ...rows, '', ...turns, ...summaries, ''];
}

function aligned(rows: readonly (readonly string[])[]): string[][] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.min(WIDEST_COLUMN, Math.max(widest, widthOf(row[column] ?? ''))), 0),
  );
  return rows.map((row) => row.map((cell, column) => padded(cell, widths[column] ?? 0)));
}

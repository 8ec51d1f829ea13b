import type { JSX } from 'preact';
import type { Grade } from '../../../core/coach/coach.ts';
import { accuracyOf, isSound } from '../../../core/coach/review.ts';
import { opponent } from '../../../core/rules/game.ts';
import { MoveList } from '../../play/move-list.tsx';
import type { ReviewContext } from './context.ts';

const SIGNS: Readonly<Record<Grade, string>> = {
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

interface Props {
  readonly review: ReviewContext;
}

export function GradeTag({ review, grade }: Props & { readonly grade: Grade }): JSX.Element {
  return <span class={`tag grade ${grade}`}>{review.words.grades[grade]}</span>;
}

export function TurningPoints({ review: { study, words, coach } }: Props): JSX.Element | null {
  if (!coach || study.analysis.failed.value) return null;
  if (!study.analysis.rough.value) return <p class="turning-points soft">{words.pending}</p>;
  const graded = study.you === undefined ? study.analysis.judgements.value : study.judgementsOf(study.you);
  if (study.turningPoints.length === 0)
    return (
      <p class="turning-points soft">{graded.some(Boolean) ? words.noTurningPoints : words.nothingGraded}</p>
    );
  return (
    <ul class="plain-list turning-points" aria-label={words.turningPoints}>
      {study.turningPoints.map((index) => {
        const grade = study.analysis.judgements.value[index]?.grade ?? 'inaccuracy';
        return (
          <li key={index}>
            <button
              type="button"
              class="button"
              aria-current={study.place.value.depth === index || undefined}
              onClick={() => study.goTo(index)}
            >
              {words.moveNumber({ move: index + 1 })}{' '}
              <small class={`grade ${grade}`}>{words.grades[grade]}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** The coach's word on each player's whole game. */
export function Summary({ review: { study, names, words, coach } }: Props): JSX.Element | null {
  if (!coach || !study.analysis.rough.value) return null;
  return (
    <dl class="summary">
      {names.map((name, seat) => {
        const judgements = study.judgementsOf(seat);
        const accuracy = accuracyOf(judgements);
        return (
          accuracy !== null && (
            <div key={seat}>
              <dt>
                {name} <span class="soft">· {words.accuracy({ percent: accuracy })}</span>
              </dt>
              <dd>{coach.summary(judgements, study.judgementsOf(opponent(seat))).join(' ')}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

export function GradedMoves({ review, onPick }: Props & { onPick?(): void }): JSX.Element {
  const { game, study, words } = review;
  return (
    <MoveList
      game={game}
      options={study.match.options}
      view={study.match.view('spectator')}
      history={study.steps.map(({ seat, text, events }) => ({ seat, move: text, events }))}
      current={study.place.value.depth}
      after={(index) => {
        const grade = study.analysis.judgements.value[index]?.grade;
        return (
          grade && (
            <b
              class={isSound(grade) ? 'soft' : `grade ${grade}`}
              role="img"
              aria-label={words.grades[grade]}
              title={words.grades[grade]}
            >
              {SIGNS[grade]}
            </b>
          )
        );
      }}
      onPick={(index) => {
        study.goTo(index);
        onPick?.();
      }}
    />
  );
}

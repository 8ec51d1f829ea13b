import type { JSX } from 'preact';
import type { Grade } from '../../../core/coach/coach.ts';
import { lossByIdea } from '../../../core/coach/insights.ts';
import { accuracyOf, isSound } from '../../../core/coach/review.ts';
import { opponent } from '../../../core/rules/game.ts';
import { sentences } from '../../../core/wording/phrases.ts';
import { MoveList } from '../../play/move-list.tsx';
import { links } from '../../services/links.ts';
import type { ReviewContext } from './context.ts';

const TAKEAWAYS = 3;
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

interface PickingProps extends Props {
  onPick?(): void;
}

export function TurningPoints({
  review: { study, words, coach, ideas },
  onPick,
}: PickingProps): JSX.Element | null {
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
        const { grade = 'inaccuracy', why = '' } = study.analysis.judgements.value[index] ?? {};
        const idea = ideas.get(why)?.name;
        return (
          <li key={index}>
            <button
              type="button"
              class="button"
              aria-current={study.place.value.depth === index || undefined}
              onClick={() => {
                study.goTo(index);
                onPick?.();
              }}
            >
              {idea ?? words.grades[grade]}{' '}
              <small class={`grade ${grade}`}>
                {words.moveNumber({ move: index + 1 })}
                {idea && <span class="spoken-only"> {words.grades[grade]}</span>}
              </small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

/** The ideas that cost the reader most in this game. */
export function Takeaways({ review: { game, study, words, ideas } }: Props): JSX.Element | null {
  const { rough, judgements } = study.analysis;
  const own =
    study.you === undefined
      ? judgements.value.flatMap((judged) => judged ?? [])
      : study.judgementsOf(study.you);
  const costliest = lossByIdea(own.filter(({ grade }) => !isSound(grade))).slice(0, TAKEAWAYS);
  if (!rough.value || costliest.length === 0) return null;
  return (
    <section class="takeaways">
      <h2>{words.takeaways}</h2>
      <ul class="plain-list">
        {costliest.map(({ why, count }) => (
          <li key={why}>
            <a href={links.idea(game.entry.game.id, why)}>{ideas.get(why)?.name}</a>
            {count > 1 && ` (${words.times({ count })})`} · {ideas.get(why)?.advice}
          </li>
        ))}
      </ul>
    </section>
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
              <dd>{sentences(coach.summary(judgements, study.judgementsOf(opponent(seat))))}</dd>
            </div>
          )
        );
      })}
    </dl>
  );
}

export function GradedMoves({ review, onPick }: PickingProps): JSX.Element {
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

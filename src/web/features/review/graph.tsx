import type { JSX } from 'preact';
import { graphTitle } from '../../../core/coach/coach.ts';
import { openingInText, openingOf } from '../../../core/coach/openings.ts';
import type { ReviewContext } from './context.ts';
import { positionLine } from './context.ts';
import { graphRange } from './graph-range.ts';

const WIDTH = 1000;
const HEIGHT = 100;
const PADDING = 10;

/** How the game stood after each move. A slider lies over it, so it can be clicked, dragged and steered by keys. */
export function Graph({
  review: { study, game, words, coach, openings },
}: {
  readonly review: ReviewContext;
}): JSX.Element {
  const { analysis } = study;
  const even = analysis.even.value;
  const moves = study.match.depth;
  const { depth } = study.place.value;
  const judgements = analysis.judgements.value;

  // A move that is not graded leaves the evaluation as it was.
  const evaluations = [study.match.seats > 1 ? even : (judgements.find(Boolean)?.evaluation ?? even)];
  for (const judgement of judgements) evaluations.push(judgement?.evaluation ?? evaluations.at(-1) ?? even);
  const { low, high } = graphRange(evaluations, even, study.match.seats);
  const x = (index: number): number => (WIDTH * index) / Math.max(moves, 1);
  const y = (evaluation: number): number =>
    HEIGHT - PADDING - ((HEIGHT - 2 * PADDING) * (evaluation - low)) / (high - low || 1);
  const curve = evaluations
    .map((evaluation, index) => `${index === 0 ? 'M' : 'L'}${x(index)} ${y(evaluation)}`)
    .join('');
  const dot = (index: number): string => `M${x(index)} ${y(evaluations[index] ?? even)}h0`;
  const title = coach && graphTitle(coach, study.match.seats);
  const opening = openingOf(openings, study.match, depth);
  const now = judgements.slice(0, depth).findLast(Boolean);

  return (
    <>
      {coach && (
        <p class="graph-caption">
          <span>{opening ? words.opening({ name: openingInText(game.text, opening) }) : title}</span>
          <b>{now && coach.evaluation(now.evaluation)}</b>
        </p>
      )}
      <div class={coach ? 'graph' : 'graph timeline'}>
        <div class="graph-plot">
          <svg class="turns" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="graph-area" d={`${curve}V${y(even)}H0z`} />
            <path class="graph-even" d={`M0 ${y(even)}H${WIDTH}`} />
            <path class="graph-curve" d={curve} />
            <path class="graph-place" d={`M${x(depth)} 0V${HEIGHT}`} />
            {study.turningPoints.map((index) => (
              <path key={index} class={`graph-point ${judgements[index]?.grade}`} d={dot(index)} />
            ))}
          </svg>
          <input
            type="range"
            min={0}
            max={moves}
            value={depth}
            aria-label={title ?? words.summary}
            aria-valuetext={positionLine(words, study)}
            onInput={(event) => study.goTo(event.currentTarget.valueAsNumber)}
          />
        </div>
        {coach && analysis.progress.value < 1 && !analysis.failed.value && (
          <progress aria-label={words.analysing} value={analysis.progress.value} />
        )}
      </div>
    </>
  );
}

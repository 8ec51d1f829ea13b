import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { demonstrate } from '../../../core/coach/demonstration.ts';
import { Button } from '../../../ui/button.tsx';
import type { ShowMe } from '../../play/show-me.ts';
import { stepKeys } from '../../play/step-keys.ts';
import { Sheet } from '../../services/page/sheet.tsx';
import { useShortcuts } from '../../services/page/shortcuts.ts';
import type { ReviewContext } from './context.ts';
import { GradedMoves, Summary, Takeaways, TurningPoints } from './summary.tsx';

interface ControlsProps {
  readonly review: ReviewContext;
  readonly showMe: ShowMe;
  /** Undefined where the game on the board is over. */
  readonly playOn: (() => void) | undefined;
}

export function Controls({ review, showMe, playOn }: ControlsProps): JSX.Element {
  const { study, words } = review;
  const { depth, line } = study.place.value;
  const moves = study.match.depth;
  const [summaryOpen, setSummaryOpen] = useState(false);
  const error = study.errorToShow;
  const back = (): void => study.stepBack();
  const forward = (): void => study.goTo(study.place.peek().depth + 1);
  const first = (): void => study.goTo(0);
  const last = (): void => study.goTo(moves);
  useShortcuts({
    ...stepKeys(back, forward),
    Home: first,
    End: last,
    ArrowUp: first,
    ArrowDown: last,
  });

  return (
    <div class="actions review-actions">
      <span class="cramped-only">
        <Button icon="list" iconOnly label={words.summary} onClick={() => setSummaryOpen(true)} />
      </span>
      {study.quizzing ? (
        <Button icon="eye" label={words.showAnswer} onClick={() => study.showAnswer()} />
      ) : (
        <>
          {error && (
            <Button
              label={showMe.shown ? words.stop : words.showMe}
              onClick={() =>
                showMe.shown
                  ? showMe.stop()
                  : showMe.start(demonstrate(study.forked(), error.step, error.judgement))
              }
            />
          )}
          {playOn && <Button icon="play" iconOnly={Boolean(error)} label={words.playOn} onClick={playOn} />}
        </>
      )}
      <span class="actions-gap" />
      <span class="to-first">
        <Button icon="first" iconOnly label={words.first} disabled={depth === 0 && !line} onClick={first} />
      </span>
      <Button
        icon={line ? 'undo' : 'back'}
        repeats
        iconOnly
        label={line ? words.backToGame : words.previous}
        disabled={depth === 0 && !line}
        onClick={back}
      />
      <Button icon="next" repeats iconOnly label={words.next} disabled={depth === moves} onClick={forward} />
      {summaryOpen && (
        <Sheet title={words.summary} onClose={() => setSummaryOpen(false)}>
          <TurningPoints review={review} onPick={() => setSummaryOpen(false)} />
          <Takeaways review={review} />
          <Summary review={review} />
          <GradedMoves review={review} onPick={() => setSummaryOpen(false)} />
        </Sheet>
      )}
    </div>
  );
}

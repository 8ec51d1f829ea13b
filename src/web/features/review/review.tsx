import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { hidesSomething } from '../../../core/match/sight.ts';
import { printable } from '../../../core/wording/printable.ts';
import { announce } from '../../../ui/announcer.tsx';
import { awaitingSecondTap } from '../../../ui/board/input.ts';
import { Button } from '../../../ui/button.tsx';
import { Frame } from '../../play/frame.tsx';
import { Menu } from '../../play/menu.tsx';
import { Players } from '../../play/players.tsx';
import { Stage } from '../../play/stage.tsx';
import { Status, useRefusal } from '../../play/status.tsx';
import { verdictDetail } from '../../play/verdict-detail.ts';
import { verdict } from '../../play/wording.ts';
import { useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/history.ts';
import { useTitle } from '../../services/page/title.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { computerSeat } from '../../services/storage/saved-game.ts';
import type { ReviewContext } from './context.ts';
import { positionLine } from './context.ts';
import { Controls } from './controls.tsx';
import { Graph } from './graph.tsx';
import { remarkOn } from './remark.ts';
import { keepAccuracy, playOnFrom } from './saving.ts';
import { Share } from './share.tsx';
import { GradedMoves, GradeTag, Summary, TurningPoints } from './summary.tsx';
import './review.css';

interface ReviewProps {
  readonly review: ReviewContext;
  readonly saved: SavedGame;
}

export function Review({ review, saved }: ReviewProps): JSX.Element {
  const { game, study, names, words, coach } = review;
  const { match, analysis } = study;
  const { text, faults, language } = useApp();
  useTitle(words.title({ game: game.text.title }));
  useLayoutEffect(() => study.open(game.entry.dealtMoves?.(saved.record)), [study]);

  const place = study.place.value;
  const [keptDepth, keepDepth] = useKept('depth', () => place.depth);
  useLayoutEffect(() => study.goTo(keptDepth), [study]);
  useEffect(() => keepDepth(place.depth), [place.depth]);
  const side = study.side.value;
  const scene = useMemo(
    () => ({ ...study.sceneAt(place, side), computer: computerSeat(saved.seating) }),
    [place, side],
  );
  const context = { game, options: match.options, scene, names, text, language };
  const [refusal, setRefusal] = useRefusal(place);
  const remark = remarkOn(review);
  const marks = useMemo(() => remark?.marks, [JSON.stringify(remark?.marks)]);

  const spoken = remark && [remark.heading, remark.grade && words.grades[remark.grade], remark.sentence];
  useEffect(
    () => announce(spoken?.filter(Boolean).join('. ') ?? ''),
    [place, study.trial.value, study.quizzing],
  );

  const stage = analysis.progress.value === 1 ? 'refined' : analysis.rough.value;
  useEffect(() => void (stage && keepAccuracy(saved, study)), [stage]);

  const share = {
    label: words.share,
    icon: 'link' as const,
    content: () => <Share review={review} labels={saved.record} />,
  };
  function switchSide(): void {
    study.side.value = (side + 1) % match.seats;
  }

  return (
    <Frame
      title={words.title({ game: game.text.title })}
      subtitle={[printable(saved.record.event ?? ''), positionLine(words, place.depth, match.depth)]
        .filter(Boolean)
        .join(' · ')}
      corner={<Menu context={context} items={[share]} keys={['step']} />}
      players={<Players game={game} options={match.options} sight={scene.sight} names={names} compact />}
      stage={
        <Stage
          context={context}
          marks={marks}
          play={(move, seat) => study.play(move, seat)}
          onRefusal={setRefusal}
          yieldsArrows
        />
      }
    >
      {analysis.failed.value && (
        <p class="banner error" role="alert">
          {words.analysisFailed}
          <Button label={faults.retry} onClick={() => location.reload()} />
        </p>
      )}
      <div class="review-top">
        <Graph review={review} />
        {match.seats > 1 && hidesSomething(match) && (
          <Button icon="shuffle" iconOnly label={words.switchSide} onClick={switchSide} />
        )}
      </div>
      <div class={remark ? 'wide-only' : 'overview'}>
        {!remark && (
          <p class="overview-verdict">
            <b>{match.outcome ? verdict(context) : words.unfinished}</b>{' '}
            <span class="soft">{coach ? `· ${words.turningPoints}` : verdictDetail(context)}</span>
          </p>
        )}
        <TurningPoints review={review} />
      </div>
      {remark && (
        <div class="remark">
          {refusal || awaitingSecondTap.value ? (
            <Status words={game.words} headline="" refusal={refusal} />
          ) : (
            <>
              <h2>
                <span>{remark.heading}</span>{' '}
                {remark.grade && <GradeTag review={review} grade={remark.grade} />}
              </h2>
              <p>{remark.sentence}</p>
            </>
          )}
        </div>
      )}
      <div class="wide-only panel-list">
        {!remark && <Summary review={review} />}
        <GradedMoves review={review} />
      </div>
      <Controls
        review={review}
        playOn={scene.sight.outcome ? undefined : () => void playOnFrom(review, saved, scene)}
      />
    </Frame>
  );
}

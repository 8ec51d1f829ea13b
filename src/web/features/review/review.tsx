import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { openingOf } from '../../../core/coach/openings.ts';
import { hidesSomething } from '../../../core/match/sight.ts';
import { printable } from '../../../core/wording/printable.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { CoachRemark } from '../../play/coach-remark.tsx';
import { Frame } from '../../play/frame.tsx';
import { Menu } from '../../play/menu.tsx';
import { Players } from '../../play/players.tsx';
import { useShowMe } from '../../play/show-me.ts';
import { Stage } from '../../play/stage.tsx';
import { statements } from '../../play/statements.ts';
import { useRefusal } from '../../play/status.tsx';
import { useOutlook } from '../../play/use-outlook.ts';
import { verdictDetail } from '../../play/verdict-detail.ts';
import { verdict } from '../../play/wording.ts';
import { analysisLinks } from '../../services/analysis-links.ts';
import { useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/kept.ts';
import { useTitle } from '../../services/page/title.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { computerSeat } from '../../services/storage/saved-game.ts';
import type { ReviewContext } from './context.ts';
import { positionLine } from './context.ts';
import { Controls } from './controls.tsx';
import { Graph } from './graph.tsx';
import { remarkOn } from './remark.ts';
import { keepReview, playOnFrom } from './saving.ts';
import { Share } from './share.tsx';
import { GradedMoves, Summary, Takeaways, TurningPoints } from './summary.tsx';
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
  const showMe = useShowMe(game, words, scene, place);
  const { shown } = showMe;
  const context = { game, options: match.options, scene: shown?.scene ?? scene, names, text, language };
  const [refusal, setRefusal] = useRefusal(place);
  const remark = remarkOn(review);
  const marks = useMemo(() => remark?.marks, [JSON.stringify(remark?.marks)]);

  const { outlook } = useOutlook(game, place.line, scene.movers[0]);

  const spoken = remark && [remark.heading, remark.grade && words.grades[remark.grade], remark.sentence];
  useEffect(
    () => announce(statements(spoken ?? [], context.text)),
    [place, study.trial.value, study.quizzing],
  );

  const stage = analysis.progress.value === 1 ? 'refined' : analysis.rough.value;
  useEffect(
    () => void (stage && keepReview(saved, study, stage === 'refined', openingOf(review.openings, match))),
    [stage],
  );

  const share = {
    label: words.share,
    icon: 'link' as const,
    content: () => <Share review={review} labels={saved.record} />,
  };
  // The board deals afresh, so the reader's line goes along only as far as chance has no part in it.
  const tried = place.line?.steps(place.depth) ?? [];
  const certain = tried.slice(0, tried.findIndex((step) => step.irreversible) + 1 || undefined);
  function switchSide(): void {
    study.side.value = (side + 1) % match.seats;
  }

  return (
    <Frame
      title={words.title({ game: game.text.title })}
      subtitle={[printable(saved.record.event ?? ''), positionLine(words, study)].filter(Boolean).join(' · ')}
      corner={<Menu context={context} items={[share]} keys={['step']} />}
      players={
        <Players game={game} options={match.options} sight={context.scene.sight} names={names} compact />
      }
      stage={
        <Stage
          context={context}
          marks={shown ? undefined : (outlook?.marks ?? marks)}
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
        <Button
          icon="branch"
          iconOnly
          label={words.analyse}
          href={analysisLinks.game(saved.id, place.depth, certain)}
        />
        {match.seats > 1 && hidesSomething(match) && (
          <Button icon="shuffle" iconOnly label={words.switchSide} onClick={switchSide} />
        )}
      </div>
      <div class={remark ? 'roomy-only' : 'overview'}>
        {!remark && (
          <p class="overview-verdict">
            <b>{match.outcome ? verdict(context) : words.unfinished}</b>{' '}
            <span class="soft">{coach ? `· ${words.turningPoints}` : verdictDetail(context)}</span>
          </p>
        )}
        <TurningPoints review={review} />
      </div>
      {remark && (
        <CoachRemark
          game={game}
          words={words}
          remark={shown ? { heading: shown.heading, sentence: shown.moves } : remark}
          refusal={refusal}
        />
      )}
      {!remark && coach ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the keyboard's focus
        <div class="panel-list conclusions" tabIndex={0}>
          <Takeaways review={review} />
          <Summary review={review} />
          <div class="roomy-only">
            <GradedMoves review={review} />
          </div>
        </div>
      ) : (
        <div class="wide-only panel-list review-moves">
          <GradedMoves review={review} />
        </div>
      )}
      <Controls
        review={review}
        showMe={showMe}
        playOn={scene.sight.outcome ? undefined : () => void playOnFrom(review, saved, scene)}
      />
    </Frame>
  );
}

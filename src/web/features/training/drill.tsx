import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Judgement } from '../../../core/coach/coach.ts';
import { demonstrate } from '../../../core/coach/demonstration.ts';
import { decisionAt, isSound, reconciled } from '../../../core/coach/review.ts';
import { fork } from '../../../core/match/fork.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import { sightOf } from '../../../core/match/sight.ts';
import { type Coded, itemAt } from '../../../core/rules/result.ts';
import type { TrainingMessages } from '../../../messages/compiled/index.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { CoachRemark, type RemarkWords } from '../../play/coach-remark.tsx';
import { type CoachWords, commentOn, trialInWords } from '../../play/coach-words.ts';
import { Frame } from '../../play/frame.tsx';
import { Menu } from '../../play/menu.tsx';
import type { OpenedGame } from '../../play/open-saved.ts';
import { Players } from '../../play/players.tsx';
import { useShowMe } from '../../play/show-me.ts';
import { Stage } from '../../play/stage.tsx';
import { useRefusal } from '../../play/status.tsx';
import { moveText } from '../../play/wording.ts';
import { useApp } from '../../services/app-context.ts';
import { useKept } from '../../services/history.ts';
import { useTitle } from '../../services/page/title.ts';
import { seatNames } from '../../services/storage/describe.ts';
import { amendGame } from '../../services/storage/facts.ts';
import { computerSeat } from '../../services/storage/saved-game.ts';
import { BotWorker } from '../../services/worker/bot-worker.ts';
import { useFocusOnNext } from './focus-next.ts';

const THINKING_MS = 400;

interface DrillProps {
  readonly opened: OpenedGame;
  /** Of the error, among the game's moves. */
  readonly index: number;
  /** What the review made of it, if that is still kept. A coach that samples might judge it otherwise a second time. */
  readonly reviewed: Judgement | undefined;
  readonly wording: CoachWords;
  readonly words: TrainingMessages;
  /** How many more wait after this one. */
  readonly left: number;
  onNext(): void;
}

/** One of the player's own errors as a puzzle. Only the first answer counts. */
export function Drill({
  opened: { game, saved, match },
  index,
  reviewed,
  wording,
  words,
  left,
  onNext,
}: DrillProps): JSX.Element {
  const { text, faults, language, createWorker } = useApp();
  const { options } = match;
  const review = wording.words;
  const step = useMemo(() => itemAt(match.steps(index), 0), []);
  const position = useMemo(() => fork(match, index, freshSeed()), []);
  const [coach] = useState(() => new BotWorker(createWorker, match.game));
  const [closed] = useState(() => new AbortController());
  const [judged, setJudged] = useState<Judgement | 'failed' | undefined>(reviewed);
  const [verdict, setVerdict] = useState<string>();
  const [checking, setChecking] = useState(false);
  const [stage, setStage] = useKept<'asked' | 'missed' | 'answered'>('stage', () => 'asked');
  const [refusal, setRefusal] = useRefusal(verdict);
  const judgement = judged === 'failed' ? undefined : judged;
  const answered = stage === 'answered';
  useTitle(words.mistakes);
  useFocusOnNext(answered);

  useEffect(() => {
    if (!reviewed)
      coach.ask('judge', { decision: decisionAt(match, index), ms: THINKING_MS }, closed.signal).then(
        (found) => setJudged(found ?? 'failed'),
        () => setJudged('failed'),
      );
    return () => {
      closed.abort();
      coach.stop();
    };
  }, []);

  function settle(solved: boolean, next: typeof stage): void {
    if (stage === 'asked')
      void amendGame(saved.id, ({ attempts = [] }) => ({
        attempts: [...attempts, { index, when: Date.now(), solved }],
      }));
    setStage(next);
  }

  function play(move: string): Coded | undefined {
    const line = position.append({ kind: 'move', seat: step.seat, move, at: position.elapsed });
    if (!line.ok) return line.refusal;
    const tried = itemAt(line.value.steps(index), 0);
    setChecking(true);
    setVerdict(review.checking({ move: moveText(game, tried.text, options) }));
    coach
      .ask('judge', { decision: decisionAt(line.value, index), ms: THINKING_MS }, closed.signal)
      .then(
        (found) => {
          if (!found) return setVerdict(undefined);
          const agreed = judgement ? reconciled(found, judgement, tried, step) : found;
          const solved = isSound(agreed.grade);
          setVerdict(trialInWords(wording, options, tried.text, agreed));
          settle(solved, solved ? 'answered' : 'missed');
        },
        () => setJudged('failed'),
      )
      .finally(() => setChecking(false));
    return undefined;
  }

  const asking = useMemo(() => {
    const { seat } = step;
    const movers = answered || checking ? [] : [seat];
    return {
      sight: sightOf(position, seat),
      seat,
      you: seat,
      computer: computerSeat(saved.seating),
      movers,
      fresh: undefined,
      canTakeBack: false,
    };
  }, [answered, checking]);
  const showMe = useShowMe(game, review, asking, index);
  const { shown } = showMe;
  const scene = shown?.scene ?? asking;
  const names = seatNames(saved, text, game.text.seats);
  const context = { game, options, scene, names, text, language };
  const marks = useMemo(
    () =>
      judgement && (answered ? judgement.marks : { seat: step.seat, played: judgement.marks.played ?? [] }),
    [judgement, answered],
  );

  function remark(): RemarkWords {
    if (shown) return { heading: shown.heading, sentence: shown.moves };
    const heading = words.youPlayed({ move: moveText(game, step.text, options) });
    if (!answered) return { heading, sentence: verdict ?? review.findBetter };
    const comment = judgement && commentOn(wording, options, step.text, judgement);
    // The comment is on the move of the game, and must not seem to be on the one just found.
    const sentence = verdict
      ? `${verdict} ${words.asForYours({ move: moveText(game, step.text, options) })} ${comment?.sentence ?? ''}`
      : (comment?.sentence ?? '');
    return { heading, ...comment, sentence };
  }
  const said = remark();
  useEffect(() => void (shown || announce(`${said.heading}. ${said.sentence}`)), [said.sentence]);

  function giveUp(): void {
    setVerdict(undefined);
    settle(false, 'answered');
  }

  return (
    <Frame
      title={words.mistakes}
      subtitle={`${game.text.title} · ${words.left({ left })}`}
      corner={<Menu context={context} />}
      players={<Players game={game} options={options} sight={scene.sight} names={names} compact />}
      stage={<Stage context={context} marks={shown ? undefined : marks} play={play} onRefusal={setRefusal} />}
    >
      {judged === 'failed' && (
        <p class="banner error" role="alert">
          {review.analysisFailed}
          <Button label={faults.retry} onClick={() => location.reload()} />
        </p>
      )}
      <CoachRemark game={game} words={review} remark={said} refusal={refusal} />
      <span class="wide-only panel-list" />
      <div class="actions">
        {answered && judgement?.line && (
          <Button
            label={shown ? review.stop : review.showMe}
            onClick={() => (shown ? showMe.stop() : showMe.start(demonstrate(position, step, judgement)))}
          />
        )}
        <span class="actions-gap" />
        <Button
          look={answered ? 'primary' : undefined}
          icon={answered ? 'next' : 'eye'}
          label={answered ? (left > 0 ? words.next : words.done) : review.showAnswer}
          disabled={!answered && (!judgement || checking)}
          onClick={answered ? onNext : giveUp}
        />
      </div>
    </Frame>
  );
}

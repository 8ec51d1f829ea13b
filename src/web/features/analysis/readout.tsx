import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Judgement } from '../../../core/coach/coach.ts';
import { type Outlook, PASSES } from '../../../core/coach/outlook.ts';
import { decisionAt } from '../../../core/coach/review.ts';
import type { TreeNode } from '../../../core/match/variations.ts';
import type { AppMessages } from '../../../messages/compiled/index.ts';
import { announce } from '../../../ui/announcer.tsx';
import { awaitingSecondTap } from '../../../ui/board/input.ts';
import { pageDetails } from '../../../ui/phrases.ts';
import { CoachRemark } from '../../play/coach-remark.tsx';
import { commentOn } from '../../play/coach-words.ts';
import { statements } from '../../play/statements.ts';
import { Status } from '../../play/status.tsx';
import type { Unfinished } from '../../play/unfinished.ts';
import type { Looking } from '../../play/use-outlook.ts';
import { moveText, type PlayContext, turnLine, verdict } from '../../play/wording.ts';
import { useApp } from '../../services/app-context.ts';
import { BotWorker } from '../../services/worker/bot-worker.ts';
import { type AnalysisContext, moveInto } from './context.ts';

const LINE_SHOWN = 12;
const ANSWER_MS = 600;

interface ReadoutProps {
  readonly analysis: AnalysisContext;
  readonly context: PlayContext;
  readonly looking: Looking;
  readonly opening: string | undefined;
  readonly helped: Unfinished | undefined;
  readonly mayHelp: boolean;
  readonly refusal: string | undefined;
}

function lineInWords({ game, editor }: AnalysisContext, { line }: Outlook): string {
  const { options } = editor.node.match;
  const moves = line.slice(0, LINE_SHOWN).map((move) => moveText(game, move, options));
  return moves.some((move) => move.includes(' ')) ? pageDetails(moves) : moves.join(' ');
}

/** In a game for one, a bare figure would not say what it measures. */
function standingOf({ coach, names }: AnalysisContext, outlook: Outlook | undefined): string | undefined {
  if (!coach || outlook?.evaluation === undefined) return undefined;
  const figure = coach.evaluation(outlook.evaluation);
  return names.length > 1 ? figure : `${figure} · ${coach.graph}`;
}

export function outlookInWords(analysis: AnalysisContext, outlook: Outlook, text: AppMessages): string {
  const standing = standingOf(analysis, outlook);
  return statements([standing, analysis.words.bestLine({ line: lineInWords(analysis, outlook) })], text);
}

/** How the position stands, or why the coach does not say. */
export function Readout(props: ReadoutProps): JSX.Element {
  const { analysis, context, looking, opening, helped, mayHelp, refusal } = props;
  const { game, editor, own, words, coach } = analysis;
  const { faults } = useApp();
  const { outlook, state } = looking;
  const { node } = editor;
  const asking = editor.question.value !== undefined;

  function detail(): JSX.Element | string | undefined {
    if (asking) return own.question;
    if (helped)
      return (
        <>
          {own.withheld} <a href={helped.link}>{own.toGame}</a>
        </>
      );
    if (state === 'failed')
      return (
        <span role="alert">
          {words.analysisFailed}{' '}
          <button type="button" class="readout-retry" onClick={looking.retry}>
            {faults.retry}
          </button>
        </span>
      );
    if (outlook) return words.bestLine({ line: lineInWords(analysis, outlook) });
    return state === 'thinking' ? words.pending : undefined;
  }

  if (refusal || awaitingSecondTap.value)
    return (
      <div class="readout">
        <Status words={game.words} headline="" refusal={refusal} />
      </div>
    );
  if (node === editor.answer.value && coach && mayHelp) return <Answer analysis={analysis} node={node} />;
  const standing = standingOf(analysis, outlook);
  return (
    <div class="readout">
      <h2>
        <span>{node.match.outcome ? verdict(context) : standing || turnLine(context)}</span>
        {opening && (
          <span class="tag" title={words.opening({ name: opening })}>
            {opening}
          </span>
        )}
        {outlook?.exact && <span class="tag proven">{own.exact}</span>}
      </h2>
      <p class="soft">{detail()}</p>
      {state === 'thinking' && (
        <progress aria-label={words.analysing} max={PASSES.length + 1} value={(outlook?.passes ?? 0) + 1} />
      )}
    </div>
  );
}

/** The coach's word on the move with which a hidden position was answered. */
function Answer({
  analysis,
  node,
}: {
  readonly analysis: AnalysisContext;
  readonly node: TreeNode;
}): JSX.Element {
  const { game, words, names } = analysis;
  const { createWorker } = useApp();
  const { match, from } = node;
  const [judged, setJudged] = useState<{ readonly judgement?: Judgement | undefined }>();
  useEffect(() => {
    const worker = new BotWorker(createWorker, match.game);
    const left = new AbortController();
    void worker
      .ask('judge', { decision: decisionAt(match, match.depth - 1), ms: ANSWER_MS }, left.signal)
      .catch(() => undefined)
      .then((judgement) => setJudged({ judgement }))
      .finally(() => worker.stop());
    return () => left.abort();
  }, [node]);

  const judgement = judged?.judgement;
  const heading = words.played({ name: names[from?.seat ?? 0] ?? '', move: moveInto(analysis, node) });
  const comment = judgement
    ? commentOn(analysis, match.options, from?.move ?? '', judgement)
    : { sentence: judged ? '' : words.pending };
  const { text } = useApp();
  useEffect(
    () => judgement && announce(statements([words.grades[judgement.grade], comment.sentence], text)),
    [judgement],
  );
  return (
    <CoachRemark
      game={game}
      words={words}
      remark={{ heading, grade: judgement?.grade, ...comment }}
      refusal=""
    />
  );
}

interface LossesProps {
  readonly analysis: AnalysisContext;
  readonly outlook: Outlook | undefined;
}

/** Every legal move with what it gives up, where the board has no room for the figures. */
export function Losses({
  analysis: { game, editor, own, words, coach },
  outlook,
}: LossesProps): JSX.Element | null {
  if (!outlook?.losses || outlook.marks.values) return null;
  return (
    <ul class="plain-list legal-moves" aria-label={own.legalMoves}>
      {outlook.losses.map(({ move, loss }) => (
        <li key={move}>
          <button type="button" onClick={() => editor.play(move, outlook.marks.seat)}>
            <b>{moveText(game, move, editor.node.match.options)}</b>{' '}
            <small class={loss > 0 ? 'soft' : 'grade best'}>
              {loss > 0 ? `−${coach?.loss(loss)}` : words.grades.best}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PlayMessages } from '../../messages/compiled/index.ts';
import { awaitingSecondTap } from '../../ui/board/input.ts';
import { useLinger } from '../../ui/motion.ts';
import './panel.css';

const REFUSAL_MS = 4000;

/** The latest refusal, for a few seconds or until `position` changes. */
export function useRefusal(position: unknown): [string | undefined, (sentence: string) => void] {
  const [latest, setLatest] = useState<{ readonly sentence: string; readonly position: unknown }>();
  const lingers = useLinger(latest, REFUSAL_MS) && latest?.position === position;
  return [lingers ? latest?.sentence : undefined, (sentence) => setLatest({ sentence, position })];
}

interface StatusProps {
  readonly words: PlayMessages;
  readonly headline: string;
  readonly refusal?: string | undefined;
  readonly advice?: string | undefined;
  readonly notice?: string | undefined;
  /** What has just happened, event by event. */
  readonly latest?: readonly string[];
  readonly greeting?: ComponentChildren;
  readonly remark?: string | undefined;
}

/** The one thing that most needs saying now. Screen readers hear it from the announcer. */
export function Status({
  words,
  headline,
  refusal,
  advice,
  notice,
  latest,
  greeting,
  remark,
}: StatusProps): JSX.Element {
  const aimed = awaitingSecondTap.value;
  const urgent = aimed ? words.tapAgain({ cell: aimed }) : refusal || advice;
  if (urgent) return <p class={refusal && !aimed ? 'status refused' : 'status advice'}>{urgent}</p>;
  // Where room is short, whole events drop out of sight.
  const sentences = latest?.map((sentence, index) => <span key={index}>{sentence} </span>);
  return (
    <div class={greeting ? 'status greeted' : 'status'}>
      <b>{headline}</b>{' '}
      {greeting || (
        <span class={notice ? 'notice' : remark ? 'remark' : 'soft'}>{notice || remark || sentences}</span>
      )}
    </div>
  );
}

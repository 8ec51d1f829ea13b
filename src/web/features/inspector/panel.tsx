import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat, Viewer } from '../../../core/rules/game.ts';
import { announce } from '../../../ui/announcer.tsx';
import { Button } from '../../../ui/button.tsx';
import { Choice } from '../../../ui/fields.tsx';
import { BotMove } from './bot-move.tsx';
import { Events } from './events.tsx';
import { Moves } from './moves.tsx';
import { type Position, playAt } from './position.ts';
import { problemOf } from './problem.ts';
import { State, Views } from './state.tsx';
import { Timeline } from './timeline.tsx';

const TABS = ['State', 'Views', 'Events', 'Moves'] as const;
export type Tab = (typeof TABS)[number];

interface PanelProps {
  readonly position: Position;
  /** The position's name, such as "Move 3 of 7". */
  readonly place: string;
  readonly tab: Tab;
  readonly viewer: Viewer;
  readonly takesFocus: boolean;
  onTab(tab: Tab): void;
  onViewer(viewer: Viewer): void;
  onDepth(depth: number): void;
  onClose(): void;
}

export function Panel(props: PanelProps): JSX.Element {
  const { position, place, tab, viewer, onDepth, onClose } = props;
  const { game, match, depth } = position;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (props.takesFocus && heading.current?.focus()), []);

  const here = `${match.logLength} ${depth}`;
  const [problem, setProblem] = useState<{ readonly text: string; readonly at: string }>();
  const report = (text: string): void => setProblem({ text, at: here });

  function play(move: string, seat: Seat): boolean {
    try {
      const refusal = playAt(position, move, seat);
      if (refusal)
        report(
          `“${move}” is refused with ${JSON.stringify(refusal)}. ${game.explain(refusal, match.options)}`,
        );
      return !refusal;
    } catch (fault) {
      report(problemOf(`On “${move}”, the rules`, fault));
      return false;
    }
  }

  function goTo(to: number): void {
    onDepth(to);
    announce(to === 0 ? 'The start' : `Move ${to}, ${match.steps()[to - 1]?.text}`);
  }

  // The game's keys would take the arrows to the board, and Escape to the hall.
  function onKeyDown(event: KeyboardEvent): void {
    event.stopPropagation();
    const isTyping = (event.target as Element).matches('.text-input');
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.repeat);
    if (isPlain && (event.key === 'Escape' || (event.key.toLowerCase() === 'i' && !isTyping))) onClose();
  }

  return (
    <aside class="inspector" lang="en" aria-label="Inspector" onKeyDown={onKeyDown}>
      <header>
        <h2 tabIndex={-1} ref={heading}>
          Inspector
        </h2>
        <span class={depth < match.depth ? 'tag past' : 'tag'}>{place}</span>
        <Button icon="close" iconOnly look="quiet" label="Close the inspector" onClick={onClose} />
      </header>
      <Timeline depth={depth} last={match.depth} place={place} onDepth={onDepth} onStep={goTo} />
      <div class="inspector-tabs">
        <Choice
          label="Show"
          value={tab}
          choices={TABS.map((value) => ({ value, label: value }))}
          onChange={props.onTab}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by the keys */}
      <section class="inspector-body" aria-label={`Inspector: ${tab}`} tabIndex={0} key={tab}>
        {tab === 'State' && <State position={position} />}
        {tab === 'Views' && <Views position={position} viewer={viewer} onViewer={props.onViewer} />}
        {tab === 'Events' && <Events position={position} onDepth={goTo} />}
        {tab === 'Moves' && <Moves position={position} onPlay={play} />}
      </section>
      {problem?.at === here && (
        <p class="banner error" role="alert">
          {problem.text}
        </p>
      )}
      <BotMove position={position} onPlay={play} onProblem={report} />
    </aside>
  );
}

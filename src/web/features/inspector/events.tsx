import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Step } from '../../../core/match/match.ts';
import { narrate } from '../../../core/wording/game-text.ts';
import { Data } from './data.tsx';
import { type Position, viewerName } from './position.ts';
import { problemOf } from './problem.ts';

interface EventsProps {
  readonly position: Position;
  onDepth(depth: number): void;
}

/** Every move. The one being inspected is opened, to show its events and their words. */
export function Events({ position: { game, match, depth }, onDepth }: EventsProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[depth - 1]?.scrollIntoView({ block: 'nearest' });
  }, [depth]);

  function detail({ events }: Step): JSX.Element {
    let words: string;
    try {
      words = narrate(events, game.text, { options: match.options, you: undefined });
    } catch (fault) {
      words = problemOf('The wording of `events`', fault);
    }
    return (
      <div class="inspector-events">
        <p class="field-note">{events.length === 0 ? 'This move has no events.' : words}</p>
        {events.map((event, index) => (
          <div key={index}>
            <Data value={event} before={event} />
            {!Object.hasOwn(game.text.events, event.code) && (
              <p class="banner">“{event.code}” has no message in the wording’s events.</p>
            )}
          </div>
        ))}
      </div>
    );
  }

  if (match.depth === 0) return <p class="field-note">No move has been made.</p>;
  return (
    <ol class="plain-list inspector-steps" ref={list}>
      {match.steps().map((step, index) => (
        <li key={index}>
          <button
            type="button"
            data-repeats
            aria-current={index + 1 === depth ? 'step' : undefined}
            onClick={() => onDepth(index + 1)}
          >
            <span class="soft">{index + 1}</span> <code>{step.text}</code>{' '}
            <span class="soft">{viewerName(game, step.seat)}</span>{' '}
            {step.secret && <span class="tag">secret</span>}
            {step.irreversible && <span class="tag">no undo</span>}
          </button>
          {index + 1 === depth && detail(step)}
        </li>
      ))}
    </ol>
  );
}

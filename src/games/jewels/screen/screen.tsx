import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { opponent, type Seat } from '../../../core/rules/game.ts';
import type { GameScreen } from '../../../ui/screen.ts';
import type { JewelsGame } from '../rules.ts';
import type { JewelsText } from '../text/text.ts';
import { imageOf } from './art.ts';
import { type JewelsProps, SideBoard } from './side-board.tsx';
import { durationOf } from './timeline.ts';
import { useStretch } from './use-stretch.ts';
import './jewels.css';
import './duel.css';
import './pieces.css';

/** Both boards keep their places. Where there is no room for two, one is a miniature, which a tap brings forward. */
function Duel(props: JewelsProps): JSX.Element {
  const [first] = useState(props.seat);
  const [front, choose] = useState<Seat>(first);
  // What the coach points at must be large enough to see.
  useLayoutEffect(() => props.marks && choose(props.marks.seat), [props.marks]);
  return (
    <div class="jewels-duel">
      {[first, opponent(first)].map((owner) => (
        <div key={owner} class={owner === front ? 'jewels-place' : 'jewels-place behind'}>
          <SideBoard {...props} owner={owner} />
        </div>
      ))}
      <button
        type="button"
        class="jewels-forward"
        aria-label={props.text.bringForward({ name: props.names[opponent(front)] ?? '' })}
        onClick={() => choose(opponent(front))}
      >
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 19V5M4 9l4-4 4 4M16 5v14M12 15l4 4 4-4" />
        </svg>
      </button>
    </div>
  );
}

function Board(props: JewelsProps): JSX.Element {
  const { columns, rows, seats } = props.options;
  const room = useRef<HTMLDivElement>(null);
  const stretch = useStretch(room, props.options);
  return (
    <div
      class={`jewels ${columns > rows ? 'wide' : ''} ${props.you === undefined ? 'shared' : ''}`}
      style={{ '--columns': columns, '--rows': rows, '--stretch': stretch }}
      ref={room}
    >
      {seats > 1 ? (
        <Duel {...props} />
      ) : (
        <div class="jewels-place">
          <SideBoard {...props} owner={0} stretch={stretch} />
        </div>
      )}
    </div>
  );
}

export const screen: GameScreen<JewelsGame, JewelsText> = {
  Board,
  loadOptions: async () => (await import('./options.tsx')).Options,
  SeatMark: ({ seat }) => <image href={imageOf(seat)} width={100} height={100} />,
  duration: ({ events }) => durationOf(events),
};

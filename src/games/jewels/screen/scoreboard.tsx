import type { JSX } from 'preact';
import type { JewelsText } from '../text/text.ts';

interface ScoreboardProps {
  readonly name: string | undefined;
  readonly movesLeft: number | null;
  readonly moves: number | null;
  readonly text: JewelsText;
}

const LAST_FEW_MOVES = 3;

/** What the app's header does not say: whose board this is, and the moves left, in a ring that runs down. */
export function Scoreboard({ name, movesLeft, moves, text }: ScoreboardProps): JSX.Element {
  return (
    <div class="jewels-scoreboard">
      {name && <p class="jewels-name">{name}</p>}
      {moves !== null && movesLeft !== null && (
        <p class="jewels-moves" data-low={movesLeft <= Math.min(LAST_FEW_MOVES, moves / 3)}>
          <b style={{ '--left': movesLeft / moves }}>{movesLeft}</b>{' '}
          <span>{text.movesLeft({ moves: movesLeft })}</span>
        </p>
      )}
    </div>
  );
}

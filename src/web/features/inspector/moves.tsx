import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Seat } from '../../../core/rules/game.ts';
import { Button } from '../../../ui/button.tsx';
import { TextField } from '../../../ui/text-field.tsx';
import { moversAt, type Position, viewerName } from './position.ts';
import { problemOf } from './problem.ts';

const MOST_SHOWN = 500;

interface MovesProps {
  readonly position: Position;
  /** False if it was refused. */
  onPlay(move: string, seat: Seat): boolean;
}

export function Moves({ position, onPlay }: MovesProps): JSX.Element {
  const movers = moversAt(position);
  if (movers.length === 0) return <p class="field-note">The game is over. Step back to see its moves.</p>;
  return (
    <>
      {position.depth < position.match.depth && (
        <p class="field-note">A move from here opens a copy of the game.</p>
      )}
      {movers.map((seat, index) => (
        <SeatMoves key={index} {...{ position, seat, onPlay }} />
      ))}
    </>
  );
}

function SeatMoves({ position, seat, onPlay }: MovesProps & { readonly seat: Seat }): JSX.Element {
  const { game, match, depth } = position;
  const rules = match.game;
  const name = viewerName(game, seat);
  const [typed, setTyped] = useState('');

  function listed(): JSX.Element {
    try {
      const moves = rules.legalMoves(rules.view(match.stateAt(depth), seat), seat);
      const texts = moves.slice(0, MOST_SHOWN).map((move) => rules.formatMove(move, match.options));
      return (
        <>
          <h3>
            {name}: {moves.length || 'no'} legal {moves.length === 1 ? 'move' : 'moves'} listed
          </h3>
          <div class="inspector-moves">
            {texts.map((text, index) => (
              <Button key={index} label={text} onClick={() => onPlay(text, seat)} />
            ))}
          </div>
          {moves.length > MOST_SHOWN && <p class="field-note">These are the first {MOST_SHOWN}.</p>}
        </>
      );
    } catch (fault) {
      return <p class="banner error">{problemOf('`legalMoves` or `formatMove`', fault)}</p>;
    }
  }

  function submit(event: Event): void {
    event.preventDefault();
    if (onPlay(typed, seat)) setTyped('');
  }

  const label = `Any move for ${name}`;
  return (
    <>
      {listed()}
      <form class="inspector-row" onSubmit={submit}>
        <TextField label={label} labelHidden placeholder={label} value={typed} onChange={setTyped} />
        <Button label="Try" submits />
      </form>
    </>
  );
}

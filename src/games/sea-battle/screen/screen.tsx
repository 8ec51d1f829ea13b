import type { JSX } from 'preact';
import type { Seat } from '../../../core/rules/game.ts';
import type { GameScreen } from '../../../ui/screen.ts';
import type { SeaBattle } from '../rules.ts';
import { type SeaBattleText, shotIn } from '../text/text.ts';
import { Battle } from './battle.tsx';
import { Placement } from './placement.tsx';
import type { SeaProps } from './props.ts';
import { shotSounds } from './sounds.ts';
import './sea-battle.css';

const SHOT_MS = 300;

function SeaBattleBoard(props: SeaProps): JSX.Element {
  const { sight, seat, movers } = props;
  // Keyed by seat, so that the second of two people at one screen never inherits the first one's ships.
  return !sight.view.laid[seat] && movers.includes(seat) ? (
    <Placement key={seat} {...props} />
  ) : (
    <Battle {...props} />
  );
}

/** A pennant for one side and a swallowtail for the other. */
function Ensign({ seat }: { readonly seat: Seat }): JSX.Element {
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path
        d={seat === 0 ? 'M22 12l68 26-68 26z' : 'M22 14h66L68 38l20 24H22z'}
        fill={seat === 0 ? '#2f86d6' : '#e04a32'}
      />
      <path d="M20 10v82" stroke="#8793a3" stroke-width="8" />
    </g>
  );
}

export const screen: GameScreen<SeaBattle, SeaBattleText> = {
  Board: SeaBattleBoard,
  loadOptions: async () => (await import('./fleet-options.tsx')).FleetOptions,
  SeatMark: Ensign,
  hintView: (view, seat) => (view.laid[seat] ? view : undefined),
  sounds({ events }) {
    const shot = shotIn(events);
    return shot ? shotSounds[shot.answer] : [];
  },
  duration: ({ events }) => (shotIn(events) ? SHOT_MS : 0),
};

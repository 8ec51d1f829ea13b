import type { JSX } from 'preact';
import { DeviceClocks } from '../../../core/match/device-clocks.ts';
import type { Session } from '../../../core/match/session.ts';
import type { Seat } from '../../../core/rules/game.ts';
import type { OpenedGame } from '../../play/open-saved.ts';
import { Clock } from '../../services/page/clock.tsx';
import { seatsOf } from '../../services/storage/saved-game.ts';
import { keepTime } from './keep-time.ts';

/** What only a game with a clock needs. */
export interface Timing {
  readonly clocks?: DeviceClocks | undefined;
  /** Undefined for a seat with no clock. `best` is the player's own, in words. */
  clockOf(session: Session, seat: Seat, best: string | undefined): JSX.Element | undefined;
  /** Keeps the time while the game is open, and gives the way to stop. */
  keep(session: Session): () => void;
}

/** For a game with clocks or a time limit. */
export function countdownOf({ game, saved: { id, clock, seating } }: OpenedGame): Timing {
  return {
    clocks: clock && new DeviceClocks(clock, seatsOf(seating, 'person')),
    clockOf: (session, seat) =>
      session.msLeft(seat) < Infinity ? (
        <Clock
          label={game.words.timeLeft}
          running={session.isTicking(seat)}
          left={() => session.msLeft(seat)}
        />
      ) : undefined,
    keep: (session) => keepTime(session, id),
  };
}

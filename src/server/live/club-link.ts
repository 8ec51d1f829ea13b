import type { Seat } from '../../core/rules/game.ts';
import type { ClubSeats } from '../../online/protocol.ts';
import type { Ledger } from '../referee/ledger.ts';
import type { Listener } from '../store/tables.ts';

/** What a match asks of the club that paired it. Names and tokens stay with the club, where they can be changed. */
export interface ClubLink extends Listener {
  seatOf(seats: ClubSeats, token: string): Promise<Seat | undefined>;
  /** Brings the club into memory and up to date, for `seatOf` and `namesOf`. */
  find(id: string): Promise<unknown>;
  namesOf(seats: ClubSeats): readonly string[] | undefined;
  /** Stores the result of a finished match, unless its game has one. */
  settle(match: string, ledger: Ledger): Promise<void>;
}

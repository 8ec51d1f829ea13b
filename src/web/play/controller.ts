import type { ReadonlySignal } from '@preact/signals';
import type { Hint } from '../../core/coach/coach.ts';
import type { Match } from '../../core/match/match.ts';
import type { SeenStep, Sight } from '../../core/match/sight.ts';
import type { Seat } from '../../core/rules/game.ts';
import type { Coded } from '../../core/rules/result.ts';
import type { SavedGame } from '../services/storage/saved-game.ts';

/** A match as the person at this screen sees it now. */
export interface Scene {
  readonly sight: Sight;
  /** The seat from whose side it is shown. */
  readonly seat: Seat;
  /** The seat to call "you"; undefined for two people at one device, and for a spectator. */
  readonly you: Seat | undefined;
  /** The seat to call "the computer", if there is just one. */
  readonly computer?: Seat | undefined;
  /** The seats that may be moved from here right now. */
  readonly movers: readonly Seat[];
  /** The move that has just been made, to be animated and announced. It stays the same object until the next. */
  readonly fresh: SeenStep | undefined;
  /** A move made here that the server has not answered, and that the board could not foresee. */
  readonly pending?: string | undefined;
  readonly canTakeBack: boolean;
}

/** What the play screen needs of a match, wherever its referee is. An absent method has no button. */
export interface Controller {
  readonly options: object;
  readonly scene: ReadonlySignal<Scene>;
  /** Gives the refusal, if the move is refused at once. */
  play(move: string, seat: Seat): Coded | undefined;
  takeBack?: (() => void) | undefined;
  resign?: ((seat: Seat) => void) | undefined;
  rematch?: (() => void) | undefined;
  hint?: ((cancelled: AbortSignal) => Promise<Hint | undefined>) | undefined;
}

/** The controller of a match that this page holds whole, with all its secrets. */
export interface Referee extends Controller {
  readonly match: Match;
  readonly saved: SavedGame;
}

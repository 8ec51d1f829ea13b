import type { ComponentType } from 'preact';
import type { Seat } from '../../core/game.ts';
import type { LoadedGame } from '../play/loaded-game.ts';
import type { Visit } from '../visit.ts';

export interface OfferProps {
  readonly game: LoadedGame;
  /** Undefined while the chosen options make no game. */
  readonly options: object | undefined;
  readonly seat: Seat;
}

/** The end of the intro's form for an online match. Undefined where no server offers one. */
export async function loadOnlineOffer(_visit: Visit): Promise<ComponentType<OfferProps> | undefined> {
  return undefined;
}

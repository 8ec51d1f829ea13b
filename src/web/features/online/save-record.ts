import { replay } from '../../../core/match/record.ts';
import type { Game } from '../../../core/rules/game.ts';
import type { MatchState } from '../../../online/protocol.ts';
import { keepMatch } from '../../services/storage/from-match.ts';
import type { Occupant } from '../../services/storage/saved-game.ts';
import { seatOwner } from './hold-seat.ts';
import { api } from './server.ts';

/** Saves a finished match among this device's games, and gives its id there. */
export async function keepRecord(game: Game, { id, seat }: MatchState): Promise<string | undefined> {
  const record = await api.record(id);
  if (!record.ok) return undefined;
  const match = replay(game, record.value);
  const seating = [0, 1].map((index): Occupant => ({ kind: index === seat ? 'person' : 'other' }));
  return match.ok ? keepMatch(match.value, record.value, seating, seatOwner(id)) : undefined;
}

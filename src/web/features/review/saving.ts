import { accuracyOf } from '../../../core/coach/review.ts';
import type { Scene } from '../../play/controller.ts';
import { go } from '../../services/navigation.ts';
import { amendGame } from '../../services/storage/facts.ts';
import { opponentLevel, saveNew } from '../../services/storage/new-game.ts';
import type { Occupant, SavedGame } from '../../services/storage/saved-game.ts';
import { lastSetup } from '../../services/storage/setup.ts';
import type { ReviewContext } from './context.ts';
import type { Study } from './study.ts';

export function keepAccuracy(saved: SavedGame, study: Study): Promise<unknown> {
  const accuracy = saved.seating.map((_, seat) => accuracyOf(study.judgementsOf(seat)));
  return amendGame(saved.id, { accuracy });
}

/** Starts a game from the position on the board, against the level that was played or else the player's usual one. */
export async function playOnFrom(
  { game, study }: ReviewContext,
  saved: SavedGame,
  scene: Scene,
): Promise<void> {
  const own = study.you ?? scene.movers[0] ?? scene.seat;
  const level = await opponentLevel(game.entry, lastSetup(game.entry));
  const seating = saved.seating.map((occupant, seat): Occupant => {
    if (seat !== own && occupant.kind === 'computer') return occupant;
    return seat === own || level === undefined ? { kind: 'person' } : { kind: 'computer', level };
  });
  go(await saveNew(study.forked(), seating));
}

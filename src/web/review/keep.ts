import { accuracyOf } from '../../core/review.ts';
import { lastSetup } from '../local/setup.ts';
import { saveNew } from '../local/start.ts';
import { go } from '../navigation.ts';
import type { Scene } from '../play/session.ts';
import { storeGame } from '../storage/library.ts';
import { isSavedGame, type SavedGame, type Sitter } from '../storage/saved-game.ts';
import type { Reading } from './reading.ts';
import type { Study } from './study.ts';

export function keepAccuracy(saved: SavedGame, study: Study): Promise<unknown> {
  const accuracy = saved.seating.map((_, seat) => accuracyOf(study.judgementsOf(seat)));
  return storeGame({ ...saved, accuracy }, isSavedGame);
}

/** Starts a game from the position on the board, against the level that was played or else the one last chosen. */
export async function playOnFrom({ game, study }: Reading, saved: SavedGame, scene: Scene): Promise<void> {
  const own = study.you ?? scene.movers[0] ?? scene.seat;
  const [level] = lastSetup(game.entry).levels;
  const seating = saved.seating.map((sitter, seat): Sitter => {
    if (seat !== own && sitter.kind === 'computer') return sitter;
    return seat === own || level === undefined ? { kind: 'person' } : { kind: 'computer', level };
  });
  go(await saveNew(study.forked(), seating));
}

import { beats } from '../../../core/puzzles/targets.ts';
import type { Variant } from '../../../core/rules/game.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';

/** Someone who sent a board, with their result on it. */
export type Rival = NonNullable<SavedGame['challenges']>[number];

/** There is room for two: whoever sent the latest link, and the best of the others. */
export function rivalsToShow(variant: Variant, all: readonly Rival[] = []): Rival[] {
  const others = all.slice(0, -1);
  const best = others.find(({ score }) => !others.some((other) => beats(variant, other.score, score)));
  return [...all.slice(-1), ...(best ? [best] : [])];
}

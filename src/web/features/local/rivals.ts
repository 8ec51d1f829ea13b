import { isBetter } from '../../../core/puzzles/targets.ts';
import type { Variant } from '../../../core/rules/game.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';

/** Someone who sent a board, with their result on it. */
export type Rival = NonNullable<SavedGame['challenges']>[number];

/** There is room for two: whoever sent the latest link, and the best of the others. */
export function rivalsToShow(variant: Variant, all: readonly Rival[] = []): Rival[] {
  const others = all.slice(0, -1);
  const best = others.find((one) => !others.some((other) => isBetter(variant, other, one)));
  return [...all.slice(-1), ...(best ? [best] : [])];
}

/** Isolated, so that a name written from right to left cannot turn a sentence around. */
export function rivalName({ name }: Rival, nameless: string): string {
  return `\u2068${name || nameless}\u2069`;
}

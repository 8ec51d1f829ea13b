import type { Match } from '../match/match.ts';
import type { GameTypes } from '../rules/game.ts';
import type { GameText } from '../wording/game-text.ts';

/** What is known of positions that recur, in a game without secrets or chance. Views are a spectator's. */
export interface Openings<T extends GameTypes = GameTypes> {
  /** The name of just this position, however it is turned and however it was reached. */
  nameOf(view: T['view']): string | undefined;
  /**
   * A key for `start`, then one for the position after each move, up to any that is illegal.
   * Positions share a key when they are the same up to symmetry.
   */
  keysAlong(start: T['view'], moves: readonly string[]): number[];
}

/** The name of the last named position among a match's first `depth` moves. */
export function openingOf<T extends GameTypes>(
  openings: Openings<T> | undefined,
  match: Match<T>,
  depth: number = match.depth,
): string | undefined {
  for (let reached = depth; openings && reached >= 0; reached--) {
    const name = openings.nameOf(match.game.view(match.stateAt(reached), 'spectator'));
    if (name) return name;
  }
  return undefined;
}

/** A name that `openingOf` gave, or that was stored, in the language of `text`. */
export function openingInText(text: Pick<GameText, 'openingName'> | undefined, name: string): string {
  return text?.openingName?.(name) ?? name;
}

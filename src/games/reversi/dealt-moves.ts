import { OPENING_MOVES } from './opening.ts';

/** An XOT game opens with moves drawn from a list of even openings. Its event says so, which every format keeps. */
export const XOT = /\bxot\b/i;

/** Starts the event of an exported `balanced` game, for the same reason. */
export const BALANCED_EVENT = 'Balanced opening';

/** Only a game from a file has such moves in its log. The `balanced` preset plays them in its set-up. */
export function dealtMoves({ event = '', options }: { event?: string | undefined; options: object }): number {
  const isDealt = XOT.test(event) || event.startsWith(BALANCED_EVENT);
  return isDealt && Object.keys(options).length === 0 ? OPENING_MOVES : 0;
}

import { JOURNEY_LENGTH } from '../../../core/puzzles/journey.ts';
import type { Game } from '../../../core/rules/game.ts';
import { begunAt, type SavedGame } from './saved-game.ts';
import { isAlone, type Stars, starsOf } from './tries.ts';

interface BoardTries extends Stars {
  /** When the first was begun. */
  readonly begun: number;
  /** One of them was the player's own step. A friend's challenge is none. */
  readonly walked: boolean;
}

/** By board, from 1. */
export type JourneyTries = Readonly<Record<number, BoardTries>>;

export function withJourneyTry(
  tries: JourneyTries | undefined,
  game: Game,
  saved: SavedGame,
): JourneyTries | undefined {
  if (!saved.journey || saved.journey > JOURNEY_LENGTH || !isAlone(saved)) return tries;
  const own = { ...starsOf(game, [saved]), begun: begunAt(saved), walked: !saved.challenges };
  const known = tries?.[saved.journey] ?? own;
  const first = own.begun < known.begun ? own : known;
  return {
    ...tries,
    [saved.journey]: { ...first, best: Math.max(own.best, known.best), walked: own.walked || known.walked },
  };
}

export interface JourneyProgress {
  readonly boards: readonly Stars[];
  readonly total: Stars;
  /** The first board with no star beyond the furthest with one, or else one that was passed over. */
  readonly next: number | undefined;
}

export function journeyProgress(tries: JourneyTries = {}): JourneyProgress {
  const boards = Array.from(
    { length: JOURNEY_LENGTH },
    (_, index) => tries[index + 1] ?? { counted: 0, best: 0, walked: false },
  );
  const sum = (kind: keyof Stars): number => boards.reduce((total, stars) => total + stars[kind], 0);
  const furthest = boards.findLastIndex(({ walked, best }) => walked && best > 0) + 1;
  const openFrom = (start: number): number =>
    boards.findIndex(({ best }, index) => index >= start && best === 0) + 1;
  const next = openFrom(furthest) || openFrom(0);
  return { boards, total: { counted: sum('counted'), best: sum('best') }, next: next || undefined };
}

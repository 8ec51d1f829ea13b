import type { Seed } from '../match/seed.ts';
import type { Targets } from './targets.ts';

export const JOURNEY_LENGTH = 60;

export interface JourneyBoard {
  /** The code of the idea that its chapter brings in. */
  readonly idea: string;
  readonly seed: Seed;
  readonly options: object;
  readonly targets: Targets;
}

/** A game's boards from trivial to hard, as `tools/journeys/pick.ts` writes them. Progress and links name them by number, so none ever moves. */
export type Journey = readonly JourneyBoard[];

/** By the code of each idea. */
export type JourneyText = Readonly<Record<string, { readonly name: string; readonly tip: string }>>;

import type { GameEntry } from '../../../catalogue/entry.ts';
import type { Bests } from './bests.ts';
import type { JourneyTries } from './journey-progress.ts';
import { hasSaved } from './library.ts';
import type { RatedGames } from './ratings.ts';
import type { SavedGame } from './saved-game.ts';
import type { Tallies } from './tally.ts';

/** What a profile's saved games of one kind add up to. Its size does not depend on how many there are. */
export interface Progress {
  readonly begun: number;
  readonly finished: number;
  readonly solved: number;
  readonly unfinished: number;
  /** The few that the hall offers, latest first. */
  readonly latestUnfinished: readonly SavedGame[];
  /** The id of a rated game that is under way. */
  readonly underWay?: string;
  readonly reviewed?: boolean;
  readonly tallies?: Tallies;
  readonly bests?: Bests;
  /** Those that count for a streak, in days since 1970. */
  readonly days: readonly number[];
  readonly journey?: JourneyTries;
  readonly rated?: RatedGames;
  /** The player's own in the last games that were reviewed, oldest first. */
  readonly accuracies: readonly { readonly when: number; readonly percent: number }[];
}

export const UNFINISHED_SHOWN = 3;

export const NO_PROGRESS: Progress = {
  begun: 0,
  finished: 0,
  solved: 0,
  unfinished: 0,
  latestUnfinished: [],
  days: [],
  accuracies: [],
};

/** The current profile's. For a game that is `open` and over, it is as things stood before that game. */
export async function progressOf(entry: GameEntry, open?: SavedGame): Promise<Progress> {
  // A newcomer has nothing to add up, and need not fetch the code that does it.
  if (!(await hasSaved(entry.game.id, open?.id))) return NO_PROGRESS;
  const { addUp } = await import('./checkpoints.ts');
  return addUp(entry, open?.summary.outcome ? { before: open.updated } : {});
}

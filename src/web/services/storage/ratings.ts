import { levelRatings } from '../../../catalogue/bots.ts';
import type { GameEntry } from '../../../catalogue/entry.ts';
import { afterRest, isProvisional, type Rating, UNRATED } from '../../../core/rating/glicko.ts';
import {
  type Experience,
  experiences,
  firstRating,
  type LevelRatings,
  type Pairing,
  pairWithLevel,
  ratingHistory,
} from '../../../core/rating/placement.ts';
import { sameData } from '../../../core/rules/same-data.ts';
import { recallOwn, rememberOwn } from './profiles.ts';
import { isResumable, isUntouched, ownSeat, type SavedGame } from './saved-game.ts';
import { levelFaced, resultOf } from './tally.ts';
import { DAY_MS } from './today.ts';

const SCORES = { won: 1, drawn: 0.5, lost: 0 };

/** The answer to the question for new players, if it was given. */
export function experienceIn(game: string): Experience | undefined {
  return experiences.find((answer) => answer === recallOwn(`experience.${game}`));
}

export function rememberExperience(game: string, answer: Experience): void {
  rememberOwn(`experience.${game}`, answer);
}

export function ratingText(rating: Rating): string {
  return `${Math.round(rating.rating)}${isProvisional(rating) ? '?' : ''}`;
}

/** A player's rating in one game, worked out from their saved games. */
export interface PlayerRating {
  /** Those that count, oldest first. */
  readonly games: readonly SavedGame[];
  /** Before the first of them, and after each. */
  readonly history: readonly Rating[];
  readonly now: Rating;
  /** The opponent to play next. */
  pairing(options: object): Pairing;
}

/** The measured levels of a game, against which its players are rated. */
export class Ratings {
  private readonly game: string;
  private readonly presets: readonly { readonly options: object; readonly levels: LevelRatings }[];

  private constructor(game: string, presets: Ratings['presets']) {
    this.game = game;
    this.presets = presets;
  }

  /** Undefined for a game whose levels have no ratings. */
  static async load(entry: GameEntry): Promise<Ratings | undefined> {
    const measured = await Promise.all(
      // The page's own preset comes first, and so places a new player.
      [entry.game.presets[entry.pagePreset ?? ''] ?? [], Object.values(entry.game.presets)]
        .flat()
        .map(async (options) => {
          const levels = await levelRatings(entry, options);
          return levels ? [{ options, levels }] : [];
        }),
    );
    const presets = measured.flat();
    return presets.length > 0 ? new Ratings(entry.game.id, presets) : undefined;
  }

  /** Undefined for options that are no preset, under which nothing is rated. */
  levels(options: object): LevelRatings | undefined {
    return this.presets.find((preset) => sameData(preset.options, options))?.levels;
  }

  /** The rating of the level that one person faces with no help. Undefined for a game that is not rated. */
  opponentIn(saved: SavedGame): number | undefined {
    const { record, seating, summary } = saved;
    if (record.game !== this.game || summary.assisted || ownSeat(seating) === undefined) return undefined;
    const levels = Object.entries(this.levels(record.options) ?? {});
    return levels.find(([level]) => level === levelFaced(saved))?.[1];
  }

  /** A game from before there were ratings counts once it is finished, but nobody is held to it. */
  underWay(games: readonly SavedGame[]): SavedGame | undefined {
    return games.find(
      (saved) =>
        saved.firstRating !== undefined &&
        isResumable(saved) &&
        !isUntouched(saved) &&
        this.opponentIn(saved) !== undefined,
    );
  }

  of(all: readonly SavedGame[], experience: Experience = experienceIn(this.game) ?? 'new'): PlayerRating {
    const rated = all
      .flatMap((saved) => {
        const opponent = this.opponentIn(saved);
        const result = opponent !== undefined && wasTakenUp(saved) && resultOf(saved);
        return result ? { saved, opponent, score: SCORES[result], when: saved.updated } : [];
      })
      .sort((one, other) => one.when - other.when);
    const usual = this.presets[0]?.levels ?? {};
    const first = rated[0] ? (rated[0].saved.firstRating ?? UNRATED.rating) : firstRating(usual, experience);
    const history = ratingHistory(first, rated);
    const now = afterRest(history.at(-1) ?? UNRATED, (Date.now() - (rated.at(-1)?.when ?? 0)) / DAY_MS);
    const scores = rated.map(({ score }) => score);
    return {
      games: rated.map(({ saved }) => saved),
      history,
      now,
      pairing: (options) => pairWithLevel(this.levels(options) ?? usual, now, scores),
    };
  }
}

/** A race has no move until its finish, so resigning a rated game counts without one. */
function wasTakenUp({ seating, summary, firstRating }: SavedGame): boolean {
  return (
    Boolean(summary.played[ownSeat(seating) ?? -1]) ||
    (firstRating !== undefined && summary.outcome?.by === 'resign')
  );
}

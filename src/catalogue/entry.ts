import type { ComponentType } from 'preact';
import type { Bot } from '../core/bots/bot.ts';
import type { EngineProtocols } from '../core/bots/engine-protocol.ts';
import type { Solver } from '../core/bots/solver.ts';
import type { Coach, CoachText } from '../core/coach/coach.ts';
import type { Ideas } from '../core/coach/ideas.ts';
import type { Lesson } from '../core/coach/lesson.ts';
import type { Openings } from '../core/coach/openings.ts';
import type { Puzzle, RatedLevel } from '../core/coach/puzzle.ts';
import type { FileWriter, GameFileReader, TreeWriter } from '../core/files/file-formats.ts';
import type { Match } from '../core/match/match.ts';
import type { Player } from '../core/match/player.ts';
import type { MatchRecord } from '../core/match/record.ts';
import type { Seed } from '../core/match/seed.ts';
import type { Journey, JourneyText } from '../core/puzzles/journey.ts';
import type { TargetSetter } from '../core/puzzles/targets.ts';
import type { Game, GameTypes } from '../core/rules/game.ts';
import type { Coded } from '../core/rules/result.ts';
import type { Caption, GameText } from '../core/wording/game-text.ts';
import type { TextBoard } from '../core/wording/text-board.ts';
import type { Language, Lazy, Translations } from '../core/wording/translations.ts';
import { languages } from '../messages/compiled/index.ts';
import type { GameScreen } from '../ui/screen.ts';

/** A game's rules, with its other parts loaded only by the program that needs them. */
export interface GameEntry<
  T extends GameTypes = GameTypes,
  Text extends GameText<T> = GameText<T>,
  Reason extends Coded = Coded,
> {
  readonly game: Game<T>;
  /** Older versions of the rules, by which older records are played. */
  readonly earlier?: readonly Game<T>[];
  /** Levels and a coach that are made from the rules, made again for one of `earlier`. */
  partsFor?(rules: Game<T>): Pick<GameEntry<T, Text, Reason>, 'bots' | 'coach'>;
  readonly text: Translations<Text>;
  /** Spares the hall from loading all of `text` for the sake of a title. */
  readonly caption?: Translations<Caption>;
  /** The hall's picture of the board: an `<svg>` with a viewBox of 400 by 300. */
  readonly picture?: Lazy<ComponentType>;
  readonly screen?: Lazy<GameScreen<T, Text>>;
  readonly textBoard?: Lazy<TextBoard<T, Text>>;
  readonly lesson?: Translations<Lesson<T>>;
  /** The computer's levels, weakest first. */
  readonly bots?: Readonly<Record<string, Lazy<Bot<T>>>>;
  /** By two-seat preset, then by level. A preset that is left out shares the ratings of the first. */
  readonly ratings?: Lazy<Readonly<Record<string, Readonly<Record<string, number>>>>>;
  /** The levels that are handed the player's past games. */
  readonly learningLevels?: readonly string[];
  /** Measures one bot alone in a two-seat game, for `gridhall arena`. */
  readonly soloTrial?: Lazy<(player: Player<T>, options: T['options'], seed: Seed) => Promise<number>>;
  readonly coach?: {
    readonly load: Lazy<Coach<T, Reason>>;
    readonly text: Translations<CoachText<T, Reason>>;
    readonly ideas?: Translations<Ideas<T>>;
  };
  readonly puzzles?: {
    /** Easiest first. */
    readonly load: Lazy<readonly Puzzle[]>;
    /** Finds the puzzles in a game. */
    mine(match: Match<T>, levels: readonly RatedLevel<T>[]): Promise<readonly Puzzle[]>;
  };
  /** The preset that the page opens on, if not the first. */
  readonly pagePreset?: string;
  /** The preset of a day's board, if not the first. For a date that has come, it never changes. */
  dailyPreset?(date: string): string;
  /** Those on a full board, for a game whose tournaments break ties by Brightwell's quotient. */
  readonly discs?: number;
  readonly targets?: Lazy<TargetSetter<T>>;
  readonly journey?: { readonly load: Lazy<Journey>; readonly text: Translations<JourneyText> };
  /** How many of a record's first moves were dealt to its players. They are not graded. */
  dealtMoves?(record: MatchRecord): number;
  /** Names a game's opening, and lets the analysis board explore games by position. */
  readonly openings?: Lazy<Openings<T>>;
  readonly files?: {
    /** Its refusals are in the language given. */
    reader(language: Language): Promise<GameFileReader>;
    readonly writers: Lazy<readonly FileWriter<T>[]>;
    readonly treeWriters?: Lazy<readonly TreeWriter<T>[]>;
  };
  readonly solver?: Lazy<Solver>;
  readonly protocols?: Lazy<EngineProtocols<T>>;
}

export type Catalogue = readonly GameEntry[];

/** Checks that the parts of an entry fit each other, then forgets their types so that games can share a list. */
export function defineEntry<
  T extends GameTypes,
  Text extends GameText<T> = GameText<T>,
  Reason extends Coded = Coded,
>(entry: GameEntry<T, Text, Reason>): GameEntry {
  return entry as unknown as GameEntry;
}

/** The app's own languages, and any other in which a game has words. */
export function languagesOf(catalogue: Catalogue): Language[] {
  return [...new Set([...languages, ...catalogue.flatMap(({ text }) => Object.keys(text))])];
}

export function findEntry(catalogue: Catalogue, id: string): GameEntry | undefined {
  return catalogue.find((entry) => entry.game.id === id);
}

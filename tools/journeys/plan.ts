import type { Bot } from '../../src/core/bots/bot.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import type { Match } from '../../src/core/match/match.ts';
import { playAlone, scoreOf } from '../../src/core/puzzles/play-alone.ts';
import type { Targets } from '../../src/core/puzzles/targets.ts';
import { type Game, type GameTypes, isLowerBetter } from '../../src/core/rules/game.ts';
import { fastRandom } from '../../src/core/rules/random.ts';

export const BOARDS_A_CHAPTER = 10;

export interface Solved<T extends GameTypes> {
  readonly targets: Targets;
  /** The board played to three stars, by a bot or solver that knew no more than a player. */
  readonly solution: Match<T>;
}

/** Ten boards that bring in one idea. */
export interface Chapter<T extends GameTypes> {
  readonly idea: string;
  /** Candidates are dealt from each in turn. */
  readonly options: readonly T['options'][];
  /** The simple bot's result that is wanted on its first board and on its last. */
  readonly results: readonly [first: number, last: number];
  /** Whether the idea matters on a board. */
  shows?(solved: Solved<T>, start: Match<T>): boolean | Promise<boolean>;
}

/** How a game's journey is picked. */
export interface Plan<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly chapters: readonly Chapter<T>[];
  /** How many boards that show its idea a chapter chooses among. */
  readonly candidates: number;
  /** The bot by whose results difficulty is measured, and how often it plays a board. */
  readonly simple: Bot<T>;
  readonly runs: number;
  /** Undefined for a board that should not be used. */
  solve(start: Match<T>): Promise<Solved<T> | undefined>;
}

/** How near the simple bot comes to three stars on average: 1 is all the way, and 0 nowhere. */
export async function simpleResult(
  { simple, runs }: Plan,
  start: Match,
  [, , top]: Targets,
  randomness: string,
): Promise<number> {
  const random = fastRandom(`${randomness}/${start.seed}`);
  const results: number[] = [];
  for (let run = 0; run < runs; run++) {
    const score = scoreOf(await playAlone(start, simple, { random }));
    if (score === undefined) results.push(0);
    else results.push(Math.min(1, isLowerBetter(start) ? top / score : score / top));
  }
  return estimate(results).mean;
}

export async function loadPlan(game: string): Promise<Plan> {
  return ((await import(`./plans/${game}.ts`)) as { plan: Plan }).plan;
}

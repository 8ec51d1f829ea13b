// `gridhall`: what rules and bots are written with. It loads no DOM, server or database code.
export type { Bot, Thinking, Turn } from '../core/bot.ts';
export {
  type Ending,
  type Game,
  type GameEvent,
  type GameTypes,
  higherScoreWins,
  noSecrets,
  opponent,
  type Played,
  type Seat,
  type Viewer,
} from '../core/game.ts';
export {
  allDirections,
  type Cell,
  type CellRefusal,
  cellAt,
  cellName,
  cellsOf,
  columnName,
  columnOf,
  type Direction,
  diagonal,
  type Grid,
  neighbours,
  orthogonal,
  parseCell,
  ray,
  rowOf,
  squareGrid,
  triangleGrid,
} from '../core/grid.ts';
export { Match, type Outcome } from '../core/match.ts';
export { mctsBot } from '../core/mcts.ts';
export { fastRandom, pick, pickBest, type Random, shuffled } from '../core/random.ts';
export { type MatchRecord, parseRecord, recordOf, replay } from '../core/record.ts';
export { ok, type Result, refuse, unwrap } from '../core/result.ts';
export { freshSeed, seedFromText } from '../core/seed.ts';
export { type SeenStep, type Sight, sightOf } from '../core/sight.ts';
export { drawGrid } from '../core/text-board.ts';
export { createEntry, type GameEntry } from './entry.ts';
export type { Wording } from './wording.ts';

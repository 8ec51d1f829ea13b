// `gridhall`: what rules and bots are written with. It loads no DOM, server or database code.
export type { Bot, Thinking } from '../core/bots/bot.ts';
export { mctsBot } from '../core/bots/mcts.ts';
export type { Prospect } from '../core/coach/knowhow.ts';
export { Match, type Outcome } from '../core/match/match.ts';
export type { Turn } from '../core/match/player.ts';
export { type MatchRecord, parseRecord, recordOf, replay } from '../core/match/record.ts';
export { freshSeed, seedFromText } from '../core/match/seed.ts';
export { type SeenStep, type Sight, sightOf } from '../core/match/sight.ts';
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
} from '../core/rules/game.ts';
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
} from '../core/rules/grid.ts';
export { hexagonGrid, hexDirections, pointGrid, rhombusGrid } from '../core/rules/listed-grids.ts';
export { fastRandom, pick, pickBest, type Random, shuffled } from '../core/rules/random.ts';
export { ok, type Result, refuse, unwrap } from '../core/rules/result.ts';
export { drawGrid } from '../core/wording/text-board.ts';
export { createEntry, type GameEntry } from './entry.ts';
export type { Wording } from './wording.ts';

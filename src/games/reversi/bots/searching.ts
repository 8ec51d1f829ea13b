import type { Bot, Thinking } from '../../../core/bots/bot.ts';
import { misjudge } from '../../../core/bots/misjudge.ts';
import type { Cell } from '../../../core/rules/grid.ts';
import { pick, pickBest, type Random } from '../../../core/rules/random.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { movesOf } from '../board.ts';
import { type Engine, type Limits, loadEngine } from '../kernel/engine.ts';
import { limitsFor } from '../kernel/limits.ts';
import { countEmpties } from '../kernel/positions.ts';
import { analyseWith } from '../kernel/threads.ts';
import type { Position, Reversi } from '../rules.ts';
import type { BookMove } from './book.ts';

/** How a level uses the engine. */
export interface Style {
  /** How far it looks: so many moves, so many milliseconds' worth of nodes, or for as long as it is given. */
  readonly reach:
    | { readonly depth: number; readonly solvesFrom: number }
    | { readonly work: number }
    | 'time';
  /** The discs that it may give up on its first move for the sake of variety. This fades to nothing. */
  readonly whim?: number;
  /** The discs by which it misjudges every move, until it sees the end. */
  readonly blur?: number;
  /** It plays from the opening book for as long as it can. */
  readonly knowsBook?: boolean;
}

const VARIED_MOVES = 14;
const VARIED_LINES = 4;
/** The book's scores are no finer than this, so all within it count as best. */
const BOOK_MARGIN = 0.5;
/** Enough for the hash table of a level that is set by depth. */
const TYPICAL_NODES = 200_000;
const EXPERT_MS = 1800;

function limitsOf({ reach }: Style, empties: number, ms = EXPERT_MS): Limits {
  if (reach === 'time') return limitsFor(Math.min(ms, EXPERT_MS), empties);
  if ('work' in reach) return { nodes: limitsFor(reach.work, empties).nodes };
  return { depth: empties <= reach.solvesFrom ? empties : reach.depth };
}

/** Any of the moves, listed best first, that falls short of the best by no more than `margin`. */
function pickWithin(margin: number, moves: readonly BookMove[], random: Random): Cell {
  const goodEnough = moves.filter(({ score }) => score >= itemAt(moves, 0).score - margin);
  return pick(goodEnough, random).square;
}

async function chooseWith(
  engine: Engine,
  style: Style,
  position: Position,
  { random, ms, helpers, stop }: Thinking,
): Promise<Cell> {
  const legal = movesOf(position.discs, position.mover ?? 0);
  if (legal.length === 1) return itemAt(legal, 0);
  const empties = countEmpties(position.discs);
  const { blur = 0, whim = 0 } = style;
  const margin = Math.max(0, whim * (1 - (60 - empties) / VARIED_MOVES));
  const known = style.knowsBook ? (await import('./book.ts')).bookMoves(position) : [];
  if (known.length > 0) return pickWithin(margin + BOOK_MARGIN, known, random);

  const limits = { ...limitsOf(style, empties, ms), stop };
  // A cold table makes the move depend on nothing but the position and the seed.
  engine.forget(limits.nodes ?? TYPICAL_NODES);
  if (blur > 0) {
    const { moves, exact } = engine.analyse(position, { ...limits, lines: Infinity });
    return pickBest(moves, ({ score }) => misjudge(score, exact ? 0 : blur, random), random).square;
  }
  // A level of fixed strength thinks alone.
  const team = style.reach === 'time' ? helpers : undefined;
  const { moves } = await analyseWith(engine, team, position, {
    ...limits,
    lines: margin > 0 ? VARIED_LINES : 1,
  });
  return pickWithin(margin, moves, random);
}

export async function searchingBot(style: Style): Promise<Bot<Reversi>> {
  const engine = await loadEngine();
  return { chooseMove: ({ view }, thinking) => chooseWith(engine, style, view, thinking) };
}

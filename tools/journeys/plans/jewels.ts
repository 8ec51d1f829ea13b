import type { Match } from '../../../src/core/match/match.ts';
import { itemAt } from '../../../src/core/rules/result.ts';
import { sameData } from '../../../src/core/rules/same-data.ts';
import { casual } from '../../../src/games/jewels/bots/casual.ts';
import { type Clearing, clearingOf } from '../../../src/games/jewels/clearing.ts';
import { reasonFor } from '../../../src/games/jewels/coach/reasons.ts';
import { kindOf, type Special } from '../../../src/games/jewels/jewel.ts';
import { formatSwap } from '../../../src/games/jewels/notation.ts';
import { gridOf, type JewelsOptions, presets } from '../../../src/games/jewels/options.ts';
import { assess } from '../../../src/games/jewels/puzzle/targets.ts';
import { type JewelsGame, jewels, type Position } from '../../../src/games/jewels/rules.ts';
import { afterSwap, type Swap } from '../../../src/games/jewels/runs.ts';
import { playMoves } from '../../../src/testing/play.ts';
import type { Chapter, Plan } from '../plan.ts';

type Game = Match<JewelsGame>;

/** An idea matters where at least this share of a sample of three-star games use it. */
const MOST = 0.8;
const SAMPLE = 10;
/** Targets any closer than this factor would leave nothing between carelessness and care. */
const LEAST_SPREAD = 1.5;
/** Missing a cascade costs so much on most boards that they would be too hard for the second chapter. */
const GENTLE_SPREAD = 1.8;

function board(
  columns: number,
  rows: number,
  colours: number,
  moves: number,
  specials = true,
): JewelsOptions {
  return { ...presets.classic, columns, rows, colours, specials, moves };
}

function replay(start: Game, swaps: readonly Swap[]): Game {
  return playMoves(
    start,
    swaps.map((swap) => formatSwap(swap, start.options)),
  );
}

function firstClear({ options, sides }: Position, swap: Swap): Clearing {
  return clearingOf(gridOf(options), afterSwap(itemAt(sides, 0).jewels, swap), options.specials, swap);
}

/** Whether a swap, in a position, puts an idea to use. */
type Use = (position: Position, swap: Swap) => boolean;

const clearsMoreThanThree: Use = (position, swap) => firstClear(position, swap).cells.length > 3;
const surelyCascades: Use = ({ options, sides }, swap) =>
  reasonFor(options, itemAt(sides, 0), swap)?.code === 'cascades';
const chains: Use = (position, swap) => firstClear(position, swap).blasts.length > 1;

function makes(special: Special): Use {
  return (position, swap) => firstClear(position, swap).made.some(({ jewel }) => kindOf(jewel) === special);
}

function setsOff(special: Special): Use {
  return (position, swap) => firstClear(position, swap).blasts[0]?.kind === special;
}

function offers({ state }: Game, use: Use): boolean {
  return jewels.legalMoves(state, 0).some((swap) => use(state, swap));
}

/** The deal has a special one swap away, and none that comes later in the journey. */
function bringsIn(special: Special, ...later: Special[]): (start: Game) => boolean {
  return (start) => offers(start, makes(special)) && !later.some((other) => offers(start, makes(other)));
}

/** Whether most of the careful bot's three-star games put an idea to use. */
function needs(start: Game, use: Use): boolean {
  const { targets, games } = assess(start);
  const best = games.filter(({ score }) => score >= targets[2]).slice(0, SAMPLE);
  const uses = (game: Game): boolean =>
    game.steps().some(({ move }, depth) => use(game.stateAt(depth), move));
  return best.filter(({ swaps }) => uses(replay(start, swaps))).length >= MOST * best.length;
}

interface JewelsChapter extends Chapter<JewelsGame> {
  /** Whether the deal puts the idea in sight. Few do, and this is far quicker to tell than targets. */
  opens?(start: Game): boolean;
}

/** No two chapters share options. */
const chapters: readonly JewelsChapter[] = [
  {
    idea: 'lines',
    options: [board(5, 5, 5, 3, false), board(5, 6, 5, 3, false), board(5, 6, 6, 4, false)],
    results: [1, 0.88],
    opens: (start) => offers(start, clearsMoreThanThree),
    shows: (_, start) => needs(start, clearsMoreThanThree),
  },
  {
    idea: 'cascades',
    options: [board(5, 6, 5, 4, false), board(5, 7, 6, 4, false), board(6, 6, 6, 5, false)],
    results: [0.86, 0.76],
    opens: (start) => offers(start, surelyCascades),
    shows: ({ targets: [one, , three] }, start) =>
      three <= GENTLE_SPREAD * one && needs(start, surelyCascades),
  },
  {
    idea: 'bombs',
    options: [board(6, 7, 6, 8), board(6, 8, 6, 8), board(7, 7, 6, 9)],
    results: [0.72, 0.64],
    opens: bringsIn('bomb', 'star', 'prism'),
    shows: (_, start) => needs(start, setsOff('bomb')),
  },
  {
    idea: 'stars',
    options: [board(7, 7, 6, 10), board(7, 8, 6, 12)],
    results: [0.59, 0.52],
    opens: bringsIn('star', 'prism'),
    shows: (_, start) => needs(start, setsOff('star')),
  },
  {
    idea: 'prisms',
    options: [board(7, 8, 6, 15), board(7, 9, 6, 16), board(7, 9, 6, 18)],
    results: [0.52, 0.44],
    opens: bringsIn('prism'),
    shows: (_, start) => needs(start, setsOff('prism')),
  },
  {
    idea: 'chains',
    options: [board(8, 9, 6, 20), board(8, 9, 5, 16), board(8, 9, 6, 25)],
    results: [0.43, 0.36],
    shows: (_, start) => needs(start, chains),
  },
];

export const plan: Plan<JewelsGame> = {
  game: jewels,
  chapters,
  candidates: 30,
  simple: casual,
  runs: 12,

  async solve(start) {
    const chapter = chapters.find(({ options }) => options.some((own) => sameData(own, start.options)));
    if (chapter?.opens?.(start) === false) return undefined;
    const { targets, games } = assess(start);
    const [one, , three] = targets;
    const game = games.find(({ score }) => score >= three);
    return game && three >= LEAST_SPREAD * one ? { targets, solution: replay(start, game.swaps) } : undefined;
  },
};

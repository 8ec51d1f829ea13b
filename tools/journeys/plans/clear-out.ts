import type { Bot } from '../../../src/core/bots/bot.ts';
import type { Match } from '../../../src/core/match/match.ts';
import { playAlone } from '../../../src/core/puzzles/play-alone.ts';
import { columnOf } from '../../../src/core/rules/grid.ts';
import { fastRandom } from '../../../src/core/rules/random.ts';
import { countTiles, gridOf, groupsOf } from '../../../src/games/clear-out/board.ts';
import { beginner, casual } from '../../../src/games/clear-out/bots/simple.ts';
import { strandedColour } from '../../../src/games/clear-out/coach/reasons.ts';
import { coloursByCount } from '../../../src/games/clear-out/colours.ts';
import { carelessTap } from '../../../src/games/clear-out/puzzle/careless.ts';
import { assess } from '../../../src/games/clear-out/puzzle/targets.ts';
import {
  CLEARING_BONUS,
  type ClearOut,
  type ClearOutOptions,
  clearOut,
  type Removal,
} from '../../../src/games/clear-out/rules.ts';
import { playMoves } from '../../../src/testing/play.ts';
import type { Plan, Solved } from '../plan.ts';

type Game = Match<ClearOut>;

const A_FEW_MOVES = 5;
/** A merge counts if it outgrows every group of the deal by so many tiles. */
const GROWTH = 3;

function board(columns: number, rows: number, colours: number): ClearOutOptions {
  return { columns, rows, colours, slide: 'right', clearable: true };
}

function removals(game: Game): Removal[] {
  return game.steps().flatMap(({ events }) => events.filter((event) => event.code === 'removed'));
}

function largestRemoval(game: Game): Removal {
  return removals(game).reduce((best, removal) => (removal.points > best.points ? removal : best));
}

function play(start: Game, bot: Bot<ClearOut>): Promise<Game> {
  return playAlone(start, bot, { random: fastRandom(start.seed) });
}

/** Always taking the largest group earns three stars. */
async function greedWins({ targets }: Solved<ClearOut>, start: Game): Promise<boolean> {
  return (await play(start, beginner)).state.score >= targets[2];
}

/** Three stars need the solution's largest group, and the deal holds none like it. */
function needsMerge({ solution, targets }: Solved<ClearOut>, start: Game): boolean {
  const { group, points } = largestRemoval(solution);
  const dealt = groupsOf(start.state.board).map(({ length }) => length);
  return group.length >= Math.max(...dealt) + GROWTH && solution.state.score - points < targets[2];
}

/** The move before the largest group closes a column, and that group has tiles from both sides of it. */
function joinsAcrossGap(solution: Game): boolean {
  const all = removals(solution);
  const largest = largestRemoval(solution);
  const grid = gridOf(solution.options);
  const slid = (all[all.indexOf(largest) - 1]?.shifts ?? []).filter(
    ([from, to]) => columnOf(grid, from) !== columnOf(grid, to) && largest.group.includes(to),
  );
  return slid.length > 1 && slid.length < largest.group.length - 1;
}

/** Taking the largest group leaves a colour's last tile alone while a third of the board is still to go. */
async function greedStrands(start: Game): Promise<boolean> {
  return (await play(start, beginner))
    .steps()
    .some(
      ({ state: { board } }) =>
        strandedColour(board) !== undefined && 3 * countTiles(board) >= board.tiles.length,
    );
}

/** The largest group is of the commonest colour, and holds nine in ten of its tiles. */
function savesMainColour(solution: Game, { state: { board } }: Game): boolean {
  const { colour, group } = largestRemoval(solution);
  return colour === coloursByCount(board)[0] && group.length >= 0.9 * countTiles(board, colour);
}

export const plan: Plan<ClearOut> = {
  game: clearOut,
  candidates: 70,
  simple: { chooseMove: ({ view }, { random }) => carelessTap(view.board, random) ?? 0 },
  runs: 50,
  chapters: [
    {
      idea: 'groups',
      options: [board(4, 4, 3), board(4, 5, 3)],
      results: [1, 0.8],
      shows: async (solved, start) =>
        solved.solution.depth <= A_FEW_MOVES && (await greedWins(solved, start)),
    },
    {
      idea: 'merges',
      options: [board(4, 5, 3), board(4, 6, 3), board(5, 5, 3)],
      results: [0.72, 0.52],
      shows: async (solved, start) => needsMerge(solved, start) && !(await greedWins(solved, start)),
    },
    {
      idea: 'columns',
      options: [board(5, 5, 3), board(5, 6, 3), board(6, 6, 3)],
      results: [0.48, 0.32],
      shows: (solved, start) => needsMerge(solved, start) && joinsAcrossGap(solved.solution),
    },
    {
      idea: 'stranding',
      options: [board(5, 6, 4), board(5, 7, 4), board(6, 7, 4)],
      results: [0.28, 0.16],
      shows: (_, start) => greedStrands(start),
    },
    {
      idea: 'saving',
      options: [board(6, 8, 4), board(7, 8, 4), board(7, 9, 4)],
      results: [0.14, 0.07],
      shows: (solved, start) => needsMerge(solved, start) && savesMainColour(solved.solution, start),
    },
    {
      idea: 'planning',
      options: [board(8, 10, 4), board(8, 10, 5), board(8, 11, 5)],
      results: [0.055, 0.02],
      // Saving a colour is no longer enough.
      shows: async (solved, start) =>
        needsMerge(solved, start) && (await play(start, casual)).outcome?.winner === null,
    },
  ],

  /** Every board asks for clearing. Of the lines that earn three stars, the shortest is kept. */
  async solve(start) {
    const { targets, lines } = await assess(start);
    const [one, two, three] = targets;
    const [line] = lines
      .filter(({ score }) => score >= three)
      .sort((first, second) => first.moves.length - second.moves.length);
    if (!line || one >= two || two >= three || three <= CLEARING_BONUS) return undefined;
    const moves = line.moves.map((cell) => clearOut.formatMove(cell, start.options));
    return { targets, solution: playMoves(start, moves) };
  },
};

import { budgetFor, keyOf, type RatedMove, type Search, WIN } from '../bots/search.ts';
import { searcher } from '../bots/searcher.ts';
import type { Turn } from '../match/player.ts';
import { type Game, type GameTypes, isLowerBetter } from '../rules/game.ts';
import { type Random, shuffled } from '../rules/random.ts';
import { itemAt } from '../rules/result.ts';
import { sameData } from '../rules/same-data.ts';
import { type CellValue, type Coach, gradeOf } from './coach.ts';
import type { Knowhow } from './knowhow.ts';
import { cellsOfMove } from './move-cells.ts';
import { isSound } from './review.ts';
import { reasonFor, type SearchReason } from './search-reasons.ts';

const DEFAULT_MS = 500;
/** Points of winning chance; for one seat, percentages of the range of results that the search met. */
const THRESHOLDS = [5, 10, 20] as const;
/** A hint's area holds the best move among so many others. */
const DECOYS = 3;
/** A figure that is less sure than this, in points of winning chance, is not drawn on the board. */
const MOST_ERROR_SHOWN = 6;
const MOST_VALUES = 8;

/** Hints and judgements for any game that has `sample`, from the search that plays it. */
export function searchCoach<T extends GameTypes>(game: Game<T>, knowhow: Knowhow<T>): Coach<T, SearchReason> {
  const start = searcher(game, { evaluate: knowhow.evaluate, valuesAll: true });
  let last: { readonly turn: Turn<T>; readonly search: Search<T> } | undefined;

  /** The analysis board asks about one position again and again, and each answer builds on the last. */
  function searchOf(turn: Turn<T>, random: Random): Search<T> {
    if (!last || !sameData(last.turn, turn)) last = { turn, search: start(turn, random) };
    return last.search;
  }

  /** Each move's chance on its cell, where no two moves share one. */
  function valuesOf(turn: Turn<T>, rated: readonly RatedMove<T>[]): CellValue[] | undefined {
    const cells = game.legalMoves(turn.view, turn.seat).map((move) => cellsOfMove(game, knowhow, turn, move));
    if (cells.some(({ length }) => length !== 1) || new Set(cells.flat()).size < cells.length)
      return undefined;
    const sure = rated.filter(({ error }) => error <= MOST_ERROR_SHOWN).slice(0, MOST_VALUES);
    const most = Math.max(...sure.map(({ value }) => value));
    return sure.flatMap(({ move, value }) =>
      cellsOfMove(game, knowhow, turn, move).map((cell) => ({
        cell,
        label: `${Math.round(value)}%`,
        heat: Math.max(0, 1 - (most - value) / THRESHOLDS[2]),
      })),
    );
  }

  return {
    even: Object.values(game.presets).some((options) => game.seats(options) > 1) ? WIN / 2 : 0,

    async hint(turn, { random, ms = DEFAULT_MS }) {
      const search = searchOf(turn, random);
      search.think(budgetFor(ms), random);
      const best = itemAt(search.rated(), 0);
      if (search.range === 0 && !best.proven) return undefined;
      const cells = cellsOfMove(game, knowhow, turn, best.move);
      const others = game.legalMoves(turn.view, turn.seat).filter((move) => !sameData(move, best.move));
      const decoys = shuffled(others, random).slice(0, DECOYS);
      const among = cells.length > 0 && decoys.length > 0 ? [best.move, ...decoys] : [];
      const area = new Set(among.flatMap((move) => cellsOfMove(game, knowhow, turn, move)));
      const reason = reasonFor(game, knowhow, turn, best)?.reason;
      const move = game.formatMove(best.move, turn.options);
      return { move, cells, area: [...area].sort((one, other) => one - other), ...(reason && { reason }) };
    },

    async judge({ turn, move }, { random, ms = DEFAULT_MS }) {
      const { seat, options } = turn;
      const search = searchOf(turn, random);
      search.think(budgetFor(ms / 2), random);
      search.think(budgetFor(ms / 2), random, { move });
      const rated = search.rated();
      const key = keyOf(game, move, options);
      const played = rated.find((other) => keyOf(game, other.move, options) === key);
      if (!played || (search.range === 0 && !played.proven)) return undefined;

      const favourite = itemAt(rated, 0);
      // A lucky playout or two do not put a move ahead of the one that the search trusts.
      const isBest = played === favourite || played.value - played.error >= favourite.value;
      const best = isBest ? played : favourite;
      // A move is graded only on what the luck of the playouts cannot explain.
      const sureLoss = best.value - played.value - Math.hypot(best.error, played.error);
      const loss = sureLoss > 0 ? best.value - played.value : 0;
      const share = sureLoss > 0 ? (WIN * sureLoss) / search.range : 0;
      const grade = share === 0 && !isBest ? 'good' : gradeOf(share, THRESHOLDS);
      const found =
        isBest || !isSound(grade)
          ? reasonFor(game, knowhow, turn, best, isBest ? undefined : played)
          : undefined;

      const texts = ({ line }: RatedMove<T>): string[] => line.map((each) => game.formatMove(each, options));
      const isContest = game.seats(options) > 1;
      const values = isContest ? valuesOf(turn, rated) : undefined;
      const answer = isSound(grade) ? [] : texts(played).slice(1);
      const alone = !knowhow.evaluate && isLowerBetter({ game, options }) ? -played.value : played.value;
      return {
        best: game.formatMove(best.move, options),
        loss,
        grade,
        evaluation: isContest ? (seat === 0 ? played.value : WIN - played.value) : alone,
        exact:
          played.proven &&
          (rated.every(({ proven }) => proven) || (isContest && best.proven && best.value === WIN)),
        ...(isContest && { chances: { best: played.value + loss, played: played.value } }),
        ...(found && { reason: found.reason }),
        ...(answer.length > 0 && { answer }),
        line: texts(best),
        marks: {
          seat,
          best: cellsOfMove(game, knowhow, turn, best.move),
          played: cellsOfMove(game, knowhow, turn, move),
          ...(found && { idea: found.cells }),
          ...(values && { values }),
        },
      };
    },
  };
}

import { callPart } from '../bots/author-part.ts';
import { openState, type RatedMove, WatchedRandom, WIN } from '../bots/search.ts';
import type { Turn } from '../match/player.ts';
import type { Game, GameTypes } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import { asTyped } from '../rules/notation.ts';
import { fastRandom } from '../rules/random.ts';
import { itemAt, unwrap } from '../rules/result.ts';
import type { Knowhow, Prospect } from './knowhow.ts';

/** An author's code, or one of the kit's: `forces-win`, `allows-win`, `needless-risk` and `least-risk`. */
export interface SearchReason {
  readonly code: string;
  /** The move that it speaks of, as people read it. */
  readonly move: string;
}

export interface Found {
  readonly reason: SearchReason;
  readonly cells: readonly Cell[];
}

function prospectOf<T extends GameTypes>(
  game: Game<T>,
  turn: Turn<T>,
  { move, line }: RatedMove<T>,
): Prospect<T> {
  const { view, seat, options } = turn;
  const open = openState(game, turn);
  if (!open) return { view, seat, options, move, end: view };
  const dice = new WatchedRandom(fastRandom(0));
  let { state } = open;
  for (const [index, next] of line.entries()) {
    const mover = index === 0 ? seat : itemAt(game.toMove(state), 0);
    const played = unwrap(game.play(state, next, mover, dice));
    if (dice.drawn) break;
    ({ state } = played);
  }
  return { view, seat, options, move, end: game.view(state, seat) };
}

/** Why `best` is good or, given the move that was `played` instead, why that is worse. A proof comes before an author's reason. */
export function reasonFor<T extends GameTypes>(
  game: Game<T>,
  knowhow: Knowhow<T>,
  turn: Turn<T>,
  best: RatedMove<T>,
  played?: RatedMove<T>,
): Found | undefined {
  const { options } = turn;
  const about = (code: string, { move }: RatedMove<T>, cells: readonly Cell[] = []): Found => ({
    reason: { code, move: asTyped(game, options, game.formatMove(move, options)).toUpperCase() },
    cells,
  });

  function trueOnlyOf(part: 'merits' | 'faults', one: RatedMove<T>, other?: RatedMove<T>): Found | undefined {
    for (const [code, test] of Object.entries(knowhow[part] ?? {})) {
      const cellsFor = (rated: RatedMove<T>): readonly Cell[] | undefined => {
        const prospect = prospectOf(game, turn, rated);
        const answer = callPart(`${part}['${code}']`, game.id, () => test(prospect));
        return Array.isArray(answer) ? (answer.length > 0 ? answer : undefined) : answer ? [] : undefined;
      };
      const cells = cellsFor(one);
      if (cells && !(other && cellsFor(other))) return about(code, one, cells);
    }
    return undefined;
  }

  const isContest = game.seats(options) > 1;
  if (isContest && played?.proven && played.value === 0) return about('allows-win', played);
  if (isContest && best.proven && best.value === WIN) return about('forces-win', best);
  const own = (played && trueOnlyOf('faults', played, best)) ?? trueOnlyOf('merits', best, played);
  if (own) return own;
  if (played?.isRisky) return about('needless-risk', played);
  return best.isRisky ? about('least-risk', best) : undefined;
}

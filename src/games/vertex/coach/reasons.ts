import { opponent } from '../../../core/rules/game.ts';
import { type Cell, rowOf } from '../../../core/rules/grid.ts';
import { itemAt } from '../../../core/rules/result.ts';
import { APEX, type Chips, grid, heightOf, ownerOf } from '../board.ts';
import { handSize, isSteady } from '../hand.ts';
import { chipsNeeded } from '../routes.ts';
import { afterChip, type Move, movesOf, type Position, powersHeld } from '../rules.ts';
import { fieldOf, topRow } from '../search/field.ts';
import { FIRST_SAFE_ROW, roomLeft } from '../search/waiting.ts';

/** What a chip on `vertex` does. Counts are of plain chips. */
export type Reason = { readonly vertex: Cell } & (
  | { readonly code: 'wins' | 'sheds'; readonly chips: number }
  | { readonly code: 'takes-power' | 'walls-off' | 'holds-back' | 'out-of-reach' | 'even-odds' }
  | { readonly code: 'squeezes' | 'makes-room'; readonly room: number }
  | { readonly code: 'leaps' | 'climbs'; readonly needed: number }
  | { readonly code: 'blocks'; readonly extra: number }
  | { readonly code: 'reaches-power' | 'nears-power'; readonly power: Cell }
);

/** Lengths of plain routes say nothing once the other side can leap on every turn. */
const ABOUT_ROUTES: readonly Reason['code'][] = ['leaps', 'walls-off', 'blocks', 'climbs', 'holds-back'];

/** What speaks for a line's opening move, in order of weight. */
export function reasonsFor(position: Position, line: readonly Move[]): Reason[] {
  const { vertex } = itemAt(line, 0);
  if (line.at(-1)?.vertex === APEX) return [{ code: 'wins', vertex, chips: line.length }];
  const racing = [...racingReasons(position, line)];
  if (!isSteady(position) || powersHeld(position, opponent(position.mover)) === 0) return racing.slice(0, 1);
  return [...racing.filter(({ code }) => !ABOUT_ROUTES.includes(code)), ...waitingReasons(position, line)];
}

function* racingReasons(position: Position, line: readonly Move[]): Generator<Reason> {
  const { chips, powers, mover } = position;
  const move = itemAt(line, 0);
  const { vertex } = move;
  if (powers.includes(vertex)) yield { code: 'takes-power', vertex };

  const after = afterChip(position, move).chips;
  const ownNeed = (on: Chips, goal = APEX): number => chipsNeeded(on, mover, goal);
  const rivalNeed = (on: Chips): number => chipsNeeded(on, opponent(mover), APEX);
  const needed = ownNeed(after);
  if (needed + 1 < ownNeed(chips)) yield { code: 'leaps', vertex, needed };
  if (rivalNeed(after) > rivalNeed(chips)) {
    const extra = rivalNeed(after) - rivalNeed(chips);
    yield extra === Infinity ? { code: 'walls-off', vertex } : { code: 'blocks', vertex, extra };
  }

  const nearer = powers.filter(
    (power) => ownerOf(after, power) === undefined && ownNeed(after, power) < ownNeed(chips, power),
  );
  const reached = nearer.find((power) => line.some((later) => later.vertex === power));
  if (reached !== undefined) yield { code: 'reaches-power', vertex, power: reached };
  if (needed < ownNeed(chips)) yield { code: 'climbs', vertex, needed };
  if (holdsBack(position, line)) yield { code: 'holds-back', vertex };
  const [power] = nearer.sort((first, second) => ownNeed(after, first) - ownNeed(after, second));
  if (power !== undefined) yield { code: 'nears-power', vertex, power };
}

/** What the whole turn does against a side that has a wild chip in every hand. */
function* waitingReasons(position: Position, line: readonly Move[]): Generator<Reason> {
  const { mover, hand } = position;
  const { vertex } = itemAt(line, 0);
  const rival = opponent(mover);
  const before = fieldOf(position.chips);
  const after = fieldOf(line.reduce(afterChip, position).chips);
  const top = Math.min(topRow(after, mover), topRow(after, rival));
  if (top === FIRST_SAFE_ROW - 1) yield { code: 'even-odds', vertex };
  if (top < FIRST_SAFE_ROW) return;

  const highestStart = Math.min(...movesOf(position).map((move) => rowOf(grid, move.vertex)));
  const couldRise = highestStart - (handSize(hand) - 1) < FIRST_SAFE_ROW;
  const discarded = handSize(hand) - line.length;
  if (discarded > 0) yield { code: 'sheds', vertex, chips: discarded };
  if (couldRise) yield { code: 'out-of-reach', vertex };
  const room = roomLeft(after, rival);
  if (room < roomLeft(before, rival) - line.length) yield { code: 'squeezes', vertex, room };
  const ownRoom = roomLeft(after, mover);
  if (ownRoom > roomLeft(before, mover)) yield { code: 'makes-room', vertex, room: ownRoom };
}

/** The line passes up a new highest chip, which an opponent with a power could have leapt from. */
function holdsBack(position: Position, line: readonly Move[]): boolean {
  const { chips, mover } = position;
  const rival = opponent(mover);
  const highest = Math.max(heightOf(chips, mover), heightOf(chips, rival));
  const rises = (moves: readonly Move[]): boolean =>
    heightOf(moves.reduce(afterChip, position).chips, mover) > highest;
  return powersHeld(position, rival) > 0 && !rises(line) && movesOf(position).some((move) => rises([move]));
}

import type { Bot } from '../../../core/bots/bot.ts';
import { opponent } from '../../../core/rules/game.ts';
import { pick, pickBest, type Random } from '../../../core/rules/random.ts';
import { grid, heightOfVertex } from '../board.ts';
import { FEWEST_STEADY_CHIPS, handSize, isSteady } from '../hand.ts';
import { type Move, movesOf, type Position, powersHeld, type Vertex } from '../rules.ts';
import { fieldOf } from '../search/field.ts';
import { habits } from '../search/habits.ts';

/** Greedy: collects every power that it can reach before it climbs. */
export const beginner: Bot<Vertex> = {
  chooseMove: ({ view: { chips, hand, powers }, seat }, { random }) =>
    pick(habits.collector(fieldOf(chips), seat, hand, powers), random),
};

/** Races straight up from its own chips. It leans on the other colour only when it has no other move. */
function race({ chips, mover, hand, powers }: Position, random: Random): Move {
  const field = fieldOf(chips);
  const steps = habits.racer(field, mover, { plain: 1, wild: 0 }, powers);
  if (steps.length === 0) return pick(habits.racer(field, mover, hand, powers), random);
  return { vertex: pick(steps, random).vertex, wild: hand.plain === 0 };
}

/** From a higher chip, every steady hand with a wild chip reaches the apex. */
const HIGHEST_GAMBLE = grid.rows - FEWEST_STEADY_CHIPS - 1;

/** Fetches one power and climbs. It sees a certain loss, but is too impatient to avoid a likely one. */
function gamble(view: Position, random: Random): Move {
  const { chips, mover, hand, powers } = view;
  const habit = powersHeld(view, mover) === 0 ? habits.collector : habits.racer;
  const move = pick(habit(fieldOf(chips), mover, hand, powers), random);
  const height = heightOfVertex(move.vertex);
  const wins = height + handSize(hand) > grid.rows;
  if (wins || height <= HIGHEST_GAMBLE || powersHeld(view, opponent(mover)) === 0) return move;
  const worth = ({ vertex, wild }: Move): number =>
    (heightOfVertex(vertex) > HIGHEST_GAMBLE ? -2 : 2) * heightOfVertex(vertex) - Number(wild);
  return pickBest(movesOf(view), worth, random);
}

/** With steady hands a straight race would lose even to `beginner`. */
export const casual: Bot<Vertex> = {
  chooseMove: ({ view }, { random }) => (isSteady(view) ? gamble : race)(view, random),
};

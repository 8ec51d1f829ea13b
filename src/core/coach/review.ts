import type { Match, Step } from '../match/match.ts';
import { turnOf } from '../match/player.ts';
import { seenStep, sightAt } from '../match/sight.ts';
import type { GameTypes } from '../rules/game.ts';
import { sumOf } from '../rules/numbers.ts';
import { itemAt } from '../rules/result.ts';
import type { Decision, Grade, Judgement } from './coach.ts';

const TURNING_POINTS = 3;
/** With a smaller percentage chance of winning, a side has as good as lost. */
const SLIM_CHANCE = 10;
/** How many moves each grade counts as in an accuracy. */
const WEIGHTS: Readonly<Record<Grade, number>> = { best: 1, good: 1, inaccuracy: 1, mistake: 2, blunder: 4 };

/** The move at `index`, with no more than its player knew. */
export function decisionAt<T extends GameTypes>(match: Match<T>, index: number): Decision<T> {
  const step = itemAt(match.steps(index), 0);
  const { seat, move } = step;
  return {
    turn: turnOf(sightAt(match, seat, index), seat, match.options),
    move,
    events: seenStep(step, seat).events,
    after: match.game.view(step.state, seat),
  };
}

export function isSound(grade: Grade): boolean {
  return grade === 'best' || grade === 'good';
}

/** A second look must neither regrade the move of the game nor fault the one that the review recommends. */
export function reconciled(
  second: Judgement,
  known: Judgement,
  tried: Step,
  made: Step | undefined,
): Judgement {
  if (tried.seat !== made?.seat) return second;
  if (tried.text === made.text) return known;
  return tried.text === known.best ? { ...second, grade: 'best', loss: 0 } : second;
}

/** What a move gave up: points of winning chance where the coach gives them, or else its loss. */
export function costOf({ chances, loss }: Judgement): number {
  return chances ? Math.max(0, chances.best - chances.played) : loss;
}

/** The game was lost before the move, or is still won after it. */
function isDecided({ chances }: Judgement): boolean {
  return chances !== undefined && (chances.best < SLIM_CHANCE || chances.played > 100 - SLIM_CHANCE);
}

/** The indexes of the costliest errors made while the game was open, in the order of play. */
export function turningPoints(judgements: readonly (Judgement | undefined)[]): number[] {
  return judgements
    .flatMap((judgement, index) =>
      judgement && !isSound(judgement.grade) && !isDecided(judgement)
        ? { index, cost: costOf(judgement) }
        : [],
    )
    .sort((first, second) => second.cost - first.cost)
    .slice(0, TURNING_POINTS)
    .map(({ index }) => index)
    .sort((first, second) => first - second);
}

/**
 * The percentage of good or best moves while the game was open, with the worse errors counted several times.
 * A game that was never open, such as a set-up ending, counts whole. Null where no move was graded.
 */
export function accuracyOf(judgements: readonly Judgement[]): number | null {
  if (judgements.length === 0) return null;
  const open = judgements.filter((judgement) => !isDecided(judgement));
  const counted = open.length > 0 ? open : judgements;
  const sound = counted.filter(({ grade }) => isSound(grade)).length;
  return Math.round((100 * sound) / sumOf(counted, ({ grade }) => WEIGHTS[grade]));
}

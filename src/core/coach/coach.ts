import type { Thinking } from '../bots/bot.ts';
import type { Turn } from '../match/player.ts';
import { type GameTypes, opponent, type Seat } from '../rules/game.ts';
import type { Cell } from '../rules/grid.ts';
import type { Coded } from '../rules/result.ts';
import type { Messages } from '../wording/messages.ts';
import { say } from '../wording/messages.ts';

export const grades = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'] as const;
export type Grade = (typeof grades)[number];

export const phases = ['opening', 'middle', 'ending'] as const;
export type Phase = (typeof phases)[number];

/** What the coach draws on the board on which a seat makes its moves. */
export interface Marks {
  readonly seat: Seat;
  /** Roughly where to look. */
  readonly area?: readonly Cell[];
  /** What a reason speaks of, such as a wedge's square, a region or a diagonal. */
  readonly idea?: readonly Cell[];
  /** The cells of the recommended move. */
  readonly best?: readonly Cell[];
  /** The cells of the move that was made. */
  readonly played?: readonly Cell[];
  /** A figure on each cell, with a heat from 0 to 1. */
  readonly values?: readonly CellValue[];
}

export interface CellValue {
  readonly cell: Cell;
  readonly label: string;
  readonly heat: number;
}

export interface Hint<Reason extends Coded = Coded> {
  readonly move: string;
  readonly cells: readonly Cell[];
  /** Holds `cells` and enough around them not to give the move away. Empty where there is no such area. */
  readonly area: readonly Cell[];
  /** True of the position; absent when there is no clear one. */
  readonly reason?: Reason;
}

/** A move to judge. `turn` is all that the player knew; `after` is what they saw next. */
export interface Decision<T extends GameTypes = GameTypes> {
  readonly turn: Turn<T>;
  readonly move: T['move'];
  readonly events: readonly T['event'][];
  readonly after: T['view'];
}

export interface Judgement<Reason extends Coded = Coded> {
  readonly best: string;
  /** What the move gave up against the best one, in the coach's unit. Never negative. */
  readonly loss: number;
  readonly grade: Grade;
  /** For the graph: how the game stands after the move, where higher is better for seat 0. */
  readonly evaluation: number;
  /** Where absent, the game's moves are taken in thirds. */
  readonly phase?: Phase;
  /** What chance then gave the mover beyond what could be expected. */
  readonly luck?: number;
  /** The loss is proven, so more thought cannot change it. */
  readonly exact?: boolean;
  /** In a game for two, the mover's percentage chance of winning after the best move, and after this one. */
  readonly chances?: { readonly best: number; readonly played: number };
  readonly reason?: Reason;
  /** For an error, the idea that its reason is a case of. */
  readonly why?: string;
  /** For an error in a game without secrets or chance, the moves that punish it, from the next one on. */
  readonly answer?: readonly string[];
  /** Where the reason speaks of what the better move brings off, the moves that do so, starting with `best`. */
  readonly missed?: readonly string[];
  /** Best play from the position, starting with `best`. */
  readonly line?: readonly string[];
  readonly marks: Marks;
}

export interface Coach<T extends GameTypes = GameTypes, Reason extends Coded = Coded> {
  /** The `evaluation` of an even game, where the graph draws its middle line. */
  readonly even: number;
  /** Undefined on a turn for which there is no advice. */
  hint(turn: Turn<T>, thinking: Thinking<T>): Promise<Hint<Reason> | undefined>;
  /** Keeps to `thinking.ms`, and is asked again with more to refine. Undefined for a move that is not graded. */
  judge(decision: Decision<T>, thinking: Thinking<T>): Promise<Judgement<Reason> | undefined>;
}

/** Who made a move, and against whom. */
interface Sides {
  readonly mover: Seat;
  readonly rival: Seat;
}

/** A coach's wording in one language. */
export interface CoachText<T extends GameTypes = GameTypes, Reason extends Coded = Coded> {
  /** What the graph shows, such as "Chance that Red wins". */
  readonly graph: string;
  /** The same in a game for two, where that differs. */
  readonly graphForTwo?: string;
  evaluation(evaluation: number): string;
  /** A loss with its unit, such as "4 discs". */
  loss(loss: number): string;
  readonly reasons: Messages<Reason, T['options']>;
  /** Those of `reasons` that address the mover, worded for a reader who did not make the move. */
  readonly aboutOthers?: Partial<Messages<Reason & Sides, T['options']>>;
  /** Sentences on one seat's whole game, such as its skill and its luck. `others` are the other seat's. */
  summary(judgements: readonly Judgement<Reason>[], others?: readonly Judgement<Reason>[]): readonly string[];
}

/** The grade of a loss, given the losses at which an inaccuracy, a mistake and a blunder begin. */
export function gradeOf(loss: number, thresholds: readonly [number, number, number]): Grade {
  if (loss <= 0) return 'best';
  return grades[1 + thresholds.filter((threshold) => loss >= threshold).length] ?? 'blunder';
}

export function reasonOf({ reason }: Judgement | Hint, text: CoachText, options: object): string | undefined {
  return reason && say(text.reasons, reason, options);
}

/** The reason for a move that is not the reader's own. */
export function reasonAbout(judgement: Judgement, text: CoachText, options: object): string | undefined {
  const { reason, marks } = judgement;
  const withSides = reason && { ...reason, mover: marks.seat, rival: opponent(marks.seat) };
  return (withSides && say(text.aboutOthers ?? {}, withSides, options)) ?? reasonOf(judgement, text, options);
}

export function graphTitle({ graph, graphForTwo = graph }: CoachText, seats: number): string {
  return seats > 1 ? graphForTwo : graph;
}

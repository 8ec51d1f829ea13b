import type { Player, Turn } from '../match/player.ts';
import type { Game, GameTypes, Seat } from '../rules/game.ts';
import { pick, type Random } from '../rules/random.ts';
import type { Threads } from '../workers/helper.ts';

/** A finished game of the person whom the bot faces, seen with hindsight. */
export interface PastGame<T extends GameTypes = GameTypes> {
  /** Where that person sat. */
  readonly seat: Seat;
  readonly options: T['options'];
  readonly view: T['view'];
}

/** What a bot thinks with. */
export interface Thinking<T extends GameTypes = GameTypes> extends Threads {
  /** Independent of the match's seed. */
  readonly random: Random;
  /** The time allowed for this move. Without it a bot takes what suits play against a person. */
  readonly ms?: number | undefined;
  /** True once nobody waits for the move. A long search asks now and then. */
  readonly stop?: (() => boolean) | undefined;
  /** For a bot that learns its opponent's habits. Oldest first. */
  readonly pastGames?: readonly PastGame<T>[] | undefined;
}

/** A computer player. It is given a view and never the state, so it cannot cheat. */
export interface Bot<T extends GameTypes = GameTypes> {
  chooseMove(turn: Turn<T>, thinking: Thinking<T>): T['move'] | Promise<T['move']>;
}

export function anyLegalMove<T extends GameTypes>(
  game: Game<T>,
  view: T['view'],
  seat: Seat,
  random: Random,
): T['move'] {
  const moves = game.legalMoves(view, seat);
  if (moves.length > 0) return pick(moves, random);
  if (!game.randomMove)
    throw new Error(
      `${game.id} lists no move for seat ${seat}, which is to move. If the game is over, \`outcome\` must say so.`,
    );
  return game.randomMove(view, seat, random);
}

export function randomBot<T extends GameTypes>(game: Game<T>): Bot<T> {
  return { chooseMove: ({ view, seat }, { random }) => anyLegalMove(game, view, seat, random) };
}

export function botPlayer<T extends GameTypes>(game: Game<T>, bot: Bot<T>, thinking: Thinking<T>): Player<T> {
  return async (turn) => game.formatMove(await bot.chooseMove(turn, thinking), turn.options);
}

import type { Bot } from '../core/bots/bot.ts';
import { sameData } from '../core/rules/same-data.ts';
import { loadBot } from './bots.ts';
import type { GameEntry } from './entry.ts';

/** A level is written for the latest rules. Where its move does not suit these, the generic bot moves instead. */
export function keptWithin(entry: GameEntry, level: Bot): Bot {
  const { game } = entry;
  return {
    async chooseMove(turn, thinking) {
      const { view, seat } = turn;
      const legal = game.legalMoves(view, seat);
      try {
        const move = await level.chooseMove(turn, thinking);
        if (legal.length === 0 || legal.some((other) => sameData(other, move))) return move;
      } catch {
        // It met a position that the latest rules cannot reach.
      }
      return (await loadBot({ ...entry, bots: {} }, game.sample ? 'mcts' : 'random')).chooseMove(
        turn,
        thinking,
      );
    },
  };
}

import type { PastGame } from '../../../core/bots/bot.ts';
import type { Match } from '../../../core/match/match.ts';
import type { Player } from '../../../core/match/player.ts';
import type { Seat } from '../../../core/rules/game.ts';
import { animationMs, type LoadedGame } from '../../play/loaded-game.ts';
import type { BotWorker } from '../../services/worker/bot-worker.ts';

/** An instant answer reads as a glitch, and is too quick to follow. */
const LEAST_THINKING_MS = 400;
const PAUSE_AFTER_ANIMATION_MS = 200;

export interface ComputerSetup {
  readonly game: LoadedGame;
  readonly level: string;
  readonly worker: BotWorker;
  /** The seat of the one person whom it faces, if there is just one. */
  readonly person: Seat | undefined;
  /** For its pace only. The worker is sent nothing but the turn. */
  match(): Pick<Match, 'toMove'>;
}

/** A level in a worker, slowed to a pace that a person can follow. */
export function computerPlayer({ game, level, worker, person, match }: ComputerSetup): Player {
  const learns = person !== undefined && game.entry.learningLevels?.includes(level);
  let past: Promise<PastGame[]> | undefined;
  return async (turn, cancelled) => {
    // Where seats move at once, it waits only for its own last move to be shown.
    const atOnce = match().toMove.length > 1;
    const shown = turn.history.findLast((step) => !atOnce || step.seat === turn.seat);
    const pause = Math.max(LEAST_THINKING_MS, animationMs(game, shown) + PAUSE_AFTER_ANIMATION_MS);
    const paused = new Promise((resume) => setTimeout(resume, pause));
    if (learns) past ??= (await import('../../services/storage/past-games.ts')).pastGames(game.entry);
    const move = await worker.ask('move', { level, turn, pastGames: (await past) ?? [] }, cancelled);
    await paused;
    return move;
  };
}

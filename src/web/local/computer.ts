import type { PastGame } from '../../core/bot.ts';
import type { Match } from '../../core/match.ts';
import type { Player } from '../../core/player.ts';
import { animationMs, type LoadedGame } from '../play/loaded-game.ts';
import type { Thinker } from '../thinking/thinker.ts';
import { pastGames } from './past-games.ts';

/** An instant answer reads as a glitch, and is too quick to follow. */
const LEAST_THINKING_MS = 400;
const PAUSE_AFTER_ANIMATION_MS = 200;

export interface ComputerSetup {
  readonly game: LoadedGame;
  readonly level: string;
  readonly thinker: Thinker;
  readonly facesOnePerson: boolean;
  /** For its pace only. The worker is sent nothing but the turn. */
  match(): Pick<Match, 'toMove'>;
}

/** A level in a worker, slowed to a pace that a person can follow. */
export function computerPlayer({ game, level, thinker, facesOnePerson, match }: ComputerSetup): Player {
  const learns = facesOnePerson && game.entry.learningLevels?.includes(level);
  let past: Promise<PastGame[]> | undefined;
  return async (turn, cancelled) => {
    // Where seats move at once, it waits only for its own last move to be shown.
    const atOnce = match().toMove.length > 1;
    const shown = turn.history.findLast((step) => !atOnce || step.seat === turn.seat);
    const pause = Math.max(LEAST_THINKING_MS, animationMs(game, shown) + PAUSE_AFTER_ANIMATION_MS);
    const paused = new Promise((resume) => setTimeout(resume, pause));
    past ??= learns ? pastGames(game.entry.game) : Promise.resolve([]);
    const move = await thinker.ask('move', { level, turn, pastGames: await past }, cancelled);
    await paused;
    return move;
  };
}

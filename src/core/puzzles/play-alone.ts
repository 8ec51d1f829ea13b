import type { Bot, Thinking } from '../bots/bot.ts';
import type { Match } from '../match/match.ts';
import { turnOf } from '../match/player.ts';
import { sightOf } from '../match/sight.ts';
import type { GameTypes } from '../rules/game.ts';
import { unwrap } from '../rules/result.ts';
import { finalScore } from './targets.ts';

/** Lets a bot play a board for one to its end, or for `mostMoves`. */
export async function playAlone<T extends GameTypes>(
  start: Match<T>,
  bot: Bot<T>,
  thinking: Thinking<T>,
  mostMoves = Infinity,
): Promise<Match<T>> {
  const { game, options } = start;
  let match = start;
  while (!match.outcome && match.depth < mostMoves) {
    const move = await bot.chooseMove(turnOf(sightOf(match, 0), 0, options), thinking);
    match = unwrap(match.append({ kind: 'move', seat: 0, at: 0, move: game.formatMove(move, options) }));
  }
  return match;
}

/** Undefined unless the board was played to its end. */
export function scoreOf<T extends GameTypes>(match: Match<T>): number | undefined {
  const { game, outcome, played } = match;
  return finalScore(match, { outcome, played, scores: game.scores(match.view(0)) });
}

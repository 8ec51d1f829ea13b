import type { Bot } from '../../../core/bots/bot.ts';
import { awaitLine, type LineChannel } from '../../../core/bots/engine-protocol.ts';
import { ggfOf, withOpening, withPasses } from '../formats/writers.ts';
import type { Reversi } from '../rules.ts';
import { legalAnswer } from './answers.ts';

const DEFAULT_DEPTH = 10;

/** Sends the whole game before each move, so that the engine's board cannot drift from ours. */
export async function driveNboard(
  channel: LineChannel,
  { depth = DEFAULT_DEPTH }: { readonly depth?: number | undefined },
): Promise<Bot<Reversi>> {
  for (const line of ['nboard 2', `set depth ${depth}`, 'ping 1']) channel.send(line);
  // Waiting here keeps the engine's start-up out of its time for the first move.
  await awaitLine(channel, /^pong 1$/);
  return {
    async chooseMove(turn) {
      const { options, view, history, seat } = turn;
      channel.send(`set game ${ggfOf(options, withPasses(options, withOpening(view, history), seat))}`);
      channel.send('go');
      const [, answer = ''] = await awaitLine(channel, /^===\s*([^\s/]*)/);
      return legalAnswer(answer, turn);
    },
  };
}

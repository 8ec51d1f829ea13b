import type { Bot } from '../../../core/bots/bot.ts';
import { awaitLine, type LineChannel } from '../../../core/bots/engine-protocol.ts';
import { formatSetUp } from '../formats/position.ts';
import { startsAsUsual, withOpening } from '../formats/writers.ts';
import type { Reversi } from '../rules.ts';
import { setUpOf } from '../start.ts';
import { legalAnswer } from './answers.ts';

const colours = ['black', 'white'];

/** Engines differ over ids and passes, so this sends neither, and asks only a side that has a move. */
export async function driveGtp(channel: LineChannel): Promise<Bot<Reversi>> {
  async function ask(command: string): Promise<string> {
    channel.send(command);
    const [, status, answer = ''] = await awaitLine(channel, /^([=?])\s*(.*)/);
    await awaitLine(channel, /^$/);
    if (status === '?') throw new Error(`The engine refused “${command}”: ${answer}`);
    return answer;
  }

  await ask('boardsize 8');
  /** The commands that lead to the engine's board. */
  let told: string[] = [];
  return {
    async chooseMove(turn) {
      const { options, view, history, seat } = turn;
      const commands = [
        'clear_board',
        ...(startsAsUsual(options) ? [] : [`grhino-setup_board ${formatSetUp(setUpOf(options))}`]),
        ...withOpening(view, history).map((step) => `play ${colours[step.seat]} ${step.move}`),
      ];
      const isSameGame = told.every((command, index) => command === commands[index]);
      for (const command of commands.slice(isSameGame ? told.length : 0)) await ask(command);
      const answer = await ask(`genmove ${colours[seat]}`);
      told = [...commands, `play ${colours[seat]} ${answer.toLowerCase()}`];
      return legalAnswer(answer, turn);
    },
  };
}

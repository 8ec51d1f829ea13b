// `expert` with its nodes but without its clock, for matches that give the same games on a busy machine.
import type { Bot } from '../../src/core/bots/bot.ts';
import { botWith, settings } from '../../src/games/reversi/bots/ladder.ts';
import type { Reversi } from '../../src/games/reversi/rules.ts';

const bot: Bot<Reversi> = {
  async chooseMove(turn, { random, ms = 1800 }) {
    return (await botWith({ ...settings.expert, reach: { work: ms } })).chooseMove(turn, { random });
  },
};
export default bot;

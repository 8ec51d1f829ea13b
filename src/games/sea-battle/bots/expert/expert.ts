import type { Bot } from '../../../../core/bot.ts';
import { loadKernel } from '../../kernel/kernel.ts';
import { randomFleet } from '../../random-fleet.ts';
import { type SeaBattle, shotsBy } from '../../rules.ts';
import { chooseShot } from './shooting.ts';

const MS_IN_PLAY = 200;

export const expert: Bot<SeaBattle> = {
  async chooseMove({ view, seat, options }, { random, ms = MS_IN_PLAY }) {
    const kernel = await loadKernel();
    if (!view.laid[seat]) return randomFleet(options, random);
    return chooseShot(kernel, { options, shots: shotsBy(view, seat) }, ms, random);
  },
};

import type { Bot } from '../../../core/bots/bot.ts';
import type { Match } from '../../../core/match/match.ts';
import { type Allowance, quantile, trialCount, trialRandom } from '../../../core/puzzles/target-setting.ts';
import type { TargetSetter } from '../../../core/puzzles/targets.ts';
import { unwrap } from '../../../core/rules/result.ts';
import { casual } from '../bots/casual.ts';
import { expert } from '../bots/expert/expert.ts';
import type { SeaBattleOptions } from '../options.ts';
import { type SeaBattle, seaBattle, shotsBy } from '../rules.ts';

/** In the units of `runsFor`: eleven runs a bot on the classic board. */
const ALLOWANCE: Allowance = { work: 55_000, fewest: 3, most: 21 };

/**
 * Three stars take what the expert usually needs for this very fleet. Two take what the casual level
 * usually needs, and one what it needs on a bad day. Where the casual level is lucky, the expert's worse runs count.
 */
export const targets: TargetSetter<SeaBattle> = async (start) => {
  const byExpert = await shotsNeeded(start, expert);
  const byCasual = await shotsNeeded(start, casual);
  const three = quantile(byExpert, 0.5);
  const two = Math.max(three + 1, quantile(byCasual, 0.5), quantile(byExpert, 0.75));
  // A star is worth having only if the step to the next one is more than a single slip.
  const one = Math.max(two + Math.ceil(two / 8), quantile(byCasual, 0.9));
  return [one, two, three];
};

/** A larger board or fleet takes longer to sink, and gets fewer runs. */
function runsFor({ size, ships }: SeaBattleOptions): number {
  const cells = size * size;
  const workOfRun = cells * (cells / 4 + ships.length * ships.length);
  return trialCount(ALLOWANCE, workOfRun);
}

/** The bots get no time, so their work is fixed. */
async function shotsNeeded(
  { state, options, seed }: Match<SeaBattle>,
  bot: Bot<SeaBattle>,
): Promise<number[]> {
  const random = trialRandom(seed);
  const counts: number[] = [];
  while (counts.length < runsFor(options)) {
    let hunt = state;
    while (!seaBattle.outcome(hunt)) {
      const turn = { seat: 0, options, view: seaBattle.view(hunt, 0), history: [] };
      hunt = unwrap(seaBattle.play(hunt, await bot.chooseMove(turn, { random, ms: 0 }), 0, random)).state;
    }
    counts.push(shotsBy(hunt, 0).length);
  }
  return counts;
}

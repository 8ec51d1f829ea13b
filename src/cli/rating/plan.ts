import { levelsOf } from '../../catalogue/bots.ts';
import type { GameEntry } from '../../catalogue/entry.ts';
import type { Bot } from '../../core/bots/bot.ts';
import { sum } from '../../core/rules/numbers.ts';
import { itemAt } from '../../core/rules/result.ts';
import { localRunner } from '../arena/runner.ts';
import { DEFAULT_PATIENCE_SECONDS } from '../bots/bot-names.ts';
import { presetOptions } from '../io/arguments.ts';
import { progressBar } from '../io/output.ts';
import type { Results } from './results.ts';

/** The games that a level plays against each opponent of a kind. */
interface Quota {
  readonly below: number;
  readonly twoBelow: number;
  readonly trivial: number;
}

export interface Plan {
  /** The main one first. */
  readonly presets: readonly string[];
  /** Bots unlike the levels. They tie the scale down, and show a level that a cheap trick beats. */
  readonly trivial: Readonly<Record<string, Bot>>;
  readonly games: Quota;
  /** Fewer for a level that takes long, and more where a result is close. */
  readonly byLevel?: Readonly<Record<string, Quota>>;
  /** The top level's time for a move, where the time that it takes against a person would cost too much. */
  readonly ms?: number;
}

/** The top level needs no more than this to show that it beats a trivial bot. */
const MS_AGAINST_TRIVIAL = 5;

interface Meeting {
  readonly preset: string;
  readonly bots: readonly string[];
  readonly games: number;
  readonly ms: number | undefined;
}

function meetingsOf(plan: Plan, levels: readonly string[], chosen: readonly string[]): Meeting[] {
  return plan.presets.flatMap((preset) =>
    chosen.flatMap((level) => {
      const quota = plan.byLevel?.[level] ?? plan.games;
      const step = levels.indexOf(level);
      const against = (other: string | undefined, games: number, ms = plan.ms): Meeting[] =>
        other && games > 0 ? [{ preset, bots: [level, other], games, ms }] : [];
      return [
        ...Object.keys(plan.trivial).flatMap((name) => against(name, quota.trivial, MS_AGAINST_TRIVIAL)),
        ...against(levels[step - 2], quota.twoBelow),
        ...against(levels[step - 1], quota.below),
      ];
    }),
  );
}

/** Plays the games that `known` lacks, of the `chosen` levels or else of all. It yields the results after each deal. */
export async function* playPlan(
  entry: GameEntry,
  plan: Plan,
  known: Results,
  chosen: readonly string[],
): AsyncGenerator<Results> {
  const levels = levelsOf(entry);
  const trivial = Object.entries(plan.trivial).map(([name, bot]) => [name, async () => bot]);
  const withTrivial: GameEntry = { ...entry, bots: { ...entry.bots, ...Object.fromEntries(trivial) } };
  const meetings = meetingsOf(plan, levels, chosen.length > 0 ? chosen : levels);
  const progress = progressBar(meetings.length);
  let results = known;
  try {
    for (const [done, { preset, bots, games, ms }] of meetings.entries()) {
      progress.show(done);
      const pairing = bots.join(' ');
      const { play } = await localRunner(withTrivial, {
        game: entry.game.id,
        bots,
        options: presetOptions(entry, preset),
        seed: `ratings ${pairing}`,
        ms,
        patience: DEFAULT_PATIENCE_SECONDS,
      });
      let deals = results[preset]?.[pairing] ?? [0, 0, 0, 0, 0];
      for (let index = 2 * sum(deals); index < games; index += 2) {
        const halves = 2 * ((await play({ index })).result + (await play({ index: index + 1 })).result);
        deals = deals.with(halves, itemAt(deals, halves) + 1);
        results = { ...results, [preset]: { ...results[preset], [pairing]: deals } };
        yield results;
      }
    }
  } finally {
    progress.finish();
  }
}

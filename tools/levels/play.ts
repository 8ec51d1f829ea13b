// Plays the games of a plan that `results` still lacks: npx tsx tools/levels/play.ts GAME [LEVEL…]
// It can be stopped at any time. After changing a level, delete its lines from the results.
import { levelsOf } from '../../src/catalogue/bots.ts';
import type { GameEntry } from '../../src/catalogue/entry.ts';
import { localRunner } from '../../src/cli/arena/runner.ts';
import { DEFAULT_PATIENCE_SECONDS } from '../../src/cli/bots/bot-names.ts';
import { entryNamed, presetOptions } from '../../src/cli/io/arguments.ts';
import { sum } from '../../src/core/rules/numbers.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { type Plan, plans } from './plans.ts';
import { readResults, shareOf, writeResults } from './results.ts';

/** The top level needs no more than this to show that it beats a trivial bot. */
const MS_AGAINST_TRIVIAL = 5;

// With the clock still, only its work ends a top level's search, so a busy machine plays the same games.
performance.now = () => 0;

const [game = '', ...chosen] = process.argv.slice(2);
const plan = plans[game];
if (!plan) throw new Error(`Name a game: ${Object.keys(plans).join(', ')}.`);
const entry = entryNamed(catalogue, game);
const levels = levelsOf(entry);
const trivial = Object.entries(plan.trivial).map(([name, bot]) => [name, async () => bot]);
const withTrivial: GameEntry = { ...entry, bots: { ...entry.bots, ...Object.fromEntries(trivial) } };

function opponentsOf(level: string, { games, byLevel, trivial }: Plan): [string | undefined, number][] {
  const quota = byLevel?.[level] ?? games;
  const step = levels.indexOf(level);
  return [
    ...Object.keys(trivial).map((name): [string, number] => [name, quota.trivial]),
    [levels[step - 2], quota.twoBelow],
    [levels[step - 1], quota.below],
  ];
}

async function playPairing(preset: string, bots: string[], games: number, ms?: number): Promise<void> {
  const pairing = bots.join(' ');
  const options = presetOptions(entry, preset);
  const settings = {
    game,
    bots,
    options,
    seed: `ratings ${pairing}`,
    ms,
    patience: DEFAULT_PATIENCE_SECONDS,
  };
  const { play } = await localRunner(withTrivial, settings);
  const deals = [...(readResults(game)[preset]?.[pairing] ?? [0, 0, 0, 0, 0])];
  for (let index = 2 * sum(deals); index < games; index += 2) {
    const halves = 2 * ((await play({ index })).result + (await play({ index: index + 1 })).result);
    deals[halves] = itemAt(deals, halves) + 1;
    const results = readResults(game);
    writeResults(game, { ...results, [preset]: { ...results[preset], [pairing]: deals } });
  }
  console.log(`${preset}, ${pairing}: ${(100 * shareOf(deals).mean).toFixed(1)}% of ${2 * sum(deals)}`);
}

for (const preset of plan.presets) {
  for (const level of chosen.length > 0 ? chosen : levels) {
    for (const [opponent, games] of opponentsOf(level, plan)) {
      if (!opponent || games === 0) continue;
      const ms = opponent in plan.trivial ? MS_AGAINST_TRIVIAL : plan.ms;
      await playPairing(preset, [level, opponent], games, ms);
    }
  }
}

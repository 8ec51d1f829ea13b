// How often does a thoughtless runner earn a medal, and how long does dealing take?
// npx tsx bench/trails/nearest-flag.ts [PRESET] [BOARDS]
import { estimate } from '../../src/core/bots/statistics.ts';
import { playAlone, scoreOf } from '../../src/core/puzzles/play-alone.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { casual } from '../../src/games/trails/bots/runners.ts';
import { medalFor } from '../../src/games/trails/course.ts';
import { timeByNearestFlag, timeWithFewestSteps } from '../../src/games/trails/planner.ts';
import { trails } from '../../src/games/trails/rules.ts';
import { startMatch } from '../../src/testing/play.ts';

const PRESET = process.argv[2] ?? 'expedition';
const BOARDS = Number(process.argv[3] ?? 1000);

/** The upper end of Wilson's 95% interval, which unlike a standard error says something when there are no medals. */
function upperBound(medals: number): number {
  const z = 1.96;
  const spread = z * Math.sqrt((medals * (BOARDS - medals)) / BOARDS + z ** 2 / 4);
  return (medals + z ** 2 / 2 + spread) / (BOARDS + z ** 2);
}

const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
const medalsBy = new Map<string, number[]>();
const dealing: number[] = [];

for (let board = 0; board < BOARDS; board++) {
  const before = process.cpuUsage();
  const start = startMatch(trails, { preset: PRESET, seed: `nearest flag ${board}` });
  const { user, system } = process.cpuUsage(before);
  dealing.push((user + system) / 1000);

  const { course, par } = start.state;
  const times = {
    'nearest flag, luckiest ties': timeByNearestFlag(course),
    'nearest flag, random ties': scoreOf(await playAlone(start, casual, { random: fastRandom(board) })),
    'fewest steps, luckiest ties': timeWithFewestSteps(course),
  };
  for (const [runner, time = Infinity] of Object.entries(times))
    medalsBy.set(runner, [...(medalsBy.get(runner) ?? []), medalFor(time, par) ? 1 : 0]);
}

for (const [runner, medals] of medalsBy) {
  const { mean, stderr } = estimate(medals);
  const count = medals.filter(Boolean).length;
  console.log(
    `${runner}: ${count} medals on ${BOARDS} boards, ${percent(mean)} ± ${percent(stderr)}, under ${percent(upperBound(count))} at 95%`,
  );
}
const sorted = dealing.toSorted((one, other) => one - other);
const ms = (share: number): string => itemAt(sorted, Math.floor(share * (BOARDS - 1))).toFixed(0);
console.log(`CPU ms a deal: median ${ms(0.5)}, 99th percentile ${ms(0.99)}, at most ${ms(1)}`);

// Reviews games of `expert` against `beginner`: is luck zero on average, do the sums explain the result, how fast?
// npx tsx bench/vertex/coach.ts [GAMES] [MS] [PRESET]
import { botPlayer } from '../../src/core/bots/bot.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { turnOf } from '../../src/core/match/player.ts';
import { playOut } from '../../src/core/match/session.ts';
import { sightAt } from '../../src/core/match/sight.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { RED } from '../../src/games/vertex/board.ts';
import { beginner } from '../../src/games/vertex/bots/by-habit.ts';
import { expert } from '../../src/games/vertex/bots/expert.ts';
import { coach, type VertexJudgement } from '../../src/games/vertex/coach/coach.ts';
import { totalsOf } from '../../src/games/vertex/coach/totals.ts';
import { vertex } from '../../src/games/vertex/rules.ts';
import { startMatch } from '../../src/testing/play.ts';

const GAMES = Number(process.argv[2] ?? 100);
const MS = Number(process.argv[3] ?? 400);
const PRESET = process.argv[4] ?? 'duel';
const samples = new Map<string, number[]>();

function note(name: string, sample: number): void {
  samples.set(name, [...(samples.get(name) ?? []), sample]);
}

async function timed<Value>(name: string, work: () => Promise<Value>): Promise<Value> {
  const before = process.cpuUsage();
  const value = await work();
  note(name, process.cpuUsage(before).user / 1000);
  return value;
}

for (let game = 0; game < GAMES; game++) {
  const thinking = { random: fastRandom(game), ms: 5 };
  const players = [expert, beginner].map((bot) => botPlayer(vertex, bot, thinking));
  const match = await playOut(startMatch(vertex, { preset: PRESET, seed: `coach ${game}` }), players);
  const bySeat: VertexJudgement[][] = [[], []];
  for (const [depth, { seat, move, events, state }] of match.steps().entries()) {
    const turn = turnOf(sightAt(match, seat, depth), seat, match.options);
    await timed('CPU ms a hint', () => coach.hint(turn, thinking));
    const judgement = await timed('CPU ms a judgement', () =>
      coach.judge({ turn, move, events, after: state }, { ...thinking, ms: MS }),
    );
    if (!judgement) continue;
    itemAt(bySeat, seat).push(judgement);
    if (judgement.luck !== undefined) note('luck a deal', judgement.luck);
  }
  const red = totalsOf(itemAt(bySeat, 0), itemAt(bySeat, 1));
  const yellow = totalsOf(itemAt(bySeat, 1), itemAt(bySeat, 0));
  const start = itemAt(itemAt(bySeat, RED), 0).evaluation;
  const explained = start + red.ownDeals + red.otherDeals - red.givenUp + yellow.givenUp;
  note('points a game given up by expert', red.givenUp);
  note('points a game given up by beginner', yellow.givenUp);
  note('points a game unexplained', Math.abs(explained - (match.outcome?.winner === RED ? 100 : 0)));
}

for (const [name, values] of samples) {
  const { mean, stderr } = estimate(values);
  console.log(
    `${name}: ${mean.toFixed(1)} ± ${stderr.toFixed(1)}, at most ${Math.max(...values).toFixed(0)} (${values.length})`,
  );
}

// Whether the coach's figures mean what they say: npx tsx bench/jewels/coach.ts [GAMES]
// A weaker level should give up more, and luck should average zero.
import { botPlayer } from '../../src/core/bots/bot.ts';
import { estimate } from '../../src/core/bots/statistics.ts';
import { turnOf } from '../../src/core/match/player.ts';
import { playOut } from '../../src/core/match/session.ts';
import { sightAt } from '../../src/core/match/sight.ts';
import { fastRandom } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { botWith, settings } from '../../src/games/jewels/bots/ladder.ts';
import { coach } from '../../src/games/jewels/coach/coach.ts';
import { type Totals, totalsOf } from '../../src/games/jewels/coach/totals.ts';
import { jewels } from '../../src/games/jewels/rules.ts';
import { startMatch } from '../../src/testing/play.ts';

const MS_PER_MOVE = 20;
const games = Number(process.argv[2] ?? 20);

for (const [level, setting] of Object.entries(settings)) {
  const rows: (Totals & { score: number })[] = [];
  for (let game = 0; game < games; game++) {
    const thinking = { random: fastRandom(`coach ${game}`), ms: MS_PER_MOVE };
    const match = await playOut(startMatch(jewels, { seed: `coach ${game}` }), [
      botPlayer(jewels, await botWith(setting), thinking),
    ]);
    const judgements = [];
    for (const [depth, { move, events, state }] of match.steps().entries()) {
      const turn = turnOf(sightAt(match, 0, depth), 0, match.options);
      judgements.push(await coach.judge({ turn, move, events, after: state }, thinking));
    }
    rows.push({
      ...totalsOf(judgements.filter((judgement) => judgement !== undefined)),
      score: itemAt(match.state.sides, 0).score,
    });
  }
  const figures = (['score', 'loss', 'luck'] as const).map((figure) => {
    const { mean, stderr } = estimate(rows.map((row) => row[figure]));
    return `${figure} ${mean.toFixed(0)} ± ${stderr.toFixed(0)}`;
  });
  console.log(`${level}, ${games} games: ${figures.join(', ')}`);
}

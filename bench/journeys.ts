// The simple bot's results on each ten boards of a journey, with other randomness than picked them: npx tsx bench/journeys.ts GAME…
import { estimate } from '../src/core/bots/statistics.ts';
import { Match } from '../src/core/match/match.ts';
import { catalogue } from '../src/games/catalogue.ts';
import { BOARDS_A_CHAPTER, loadPlan, simpleResult } from '../tools/journeys/plan.ts';

for (const { game, journey } of catalogue.filter(({ game }) => process.argv.includes(game.id))) {
  const plan = await loadPlan(game.id);
  const results: number[] = [];
  for (const { options, seed, targets } of (await journey?.load()) ?? [])
    results.push(await simpleResult(plan, Match.start(game, options, seed), targets, 'bench'));
  const chapters = plan.chapters.map((_, chapter) => {
    const { mean, stderr } = estimate(results.slice(chapter * BOARDS_A_CHAPTER).slice(0, BOARDS_A_CHAPTER));
    return `${(mean * 100).toFixed(0)} ± ${(stderr * 100).toFixed(0)}`;
  });
  console.log(game.id.padEnd(12), `${plan.runs} runs a board:`, chapters.join(' | '));
}

// Plays the games of a plan that `results` still lacks: npx tsx tools/levels/play.ts GAME [LEVEL…]
// It can be stopped at any time. After changing a level, delete its lines from the results.
import { entryNamed } from '../../src/cli/io/arguments.ts';
import { readResults, writeData } from '../../src/cli/rating/files.ts';
import { playPlan } from '../../src/cli/rating/plan.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { plans, resultsFile } from './plans.ts';

// With the clock still, only its work ends a top level's search, so a busy machine plays the same games.
performance.now = () => 0;

const [game = '', ...chosen] = process.argv.slice(2);
const plan = plans[game];
if (!plan) throw new Error(`Name a game: ${Object.keys(plans).join(', ')}.`);
const file = resultsFile(game);
for await (const results of playPlan(entryNamed(catalogue, game), plan, readResults(file), chosen)) {
  writeData(file, results);
}

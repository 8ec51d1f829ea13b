// Fits every game's ratings to the stored results, and prints the tables of docs/levels.md: npx tsx tools/levels/fit.ts
import { writeFileSync } from 'node:fs';
import { levelsOf } from '../../src/catalogue/bots.ts';
import { entryNamed } from '../../src/cli/io/arguments.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { plans } from './plans.ts';
import { ladderTable, trivialUpsets } from './report.ts';
import { ratingsFrom, readResults } from './results.ts';

for (const [game, plan] of Object.entries(plans)) {
  const levels = levelsOf(entryNamed(catalogue, game));
  const results = readResults(game);
  const ratings = ratingsFrom(results, levels);
  const file = new URL(`../../src/games/${game}/bots/ratings.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(ratings, null, 2)}\n`);
  console.log(`${game}\n\n${ladderTable(plan, levels, results, ratings)}\n`);
  for (const upset of trivialUpsets(plan, levels, results)) console.log(upset);
}

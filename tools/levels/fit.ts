// Fits every game's ratings to the stored results, and prints the tables of docs/levels.md: npx tsx tools/levels/fit.ts
import { fileURLToPath } from 'node:url';
import { levelsOf } from '../../src/catalogue/bots.ts';
import { entryNamed } from '../../src/cli/io/arguments.ts';
import { readResults, writeData } from '../../src/cli/rating/files.ts';
import { ladderTable, trivialUpsets } from '../../src/cli/rating/report.ts';
import { ratingsFrom } from '../../src/cli/rating/results.ts';
import { catalogue } from '../../src/games/catalogue.ts';
import { plans, resultsFile } from './plans.ts';

for (const [game, plan] of Object.entries(plans)) {
  const levels = levelsOf(entryNamed(catalogue, game));
  const results = readResults(resultsFile(game));
  const ratings = ratingsFrom(results, levels);
  const file = new URL(`../../src/games/${game}/bots/ratings.json`, import.meta.url);
  writeData(fileURLToPath(file), ratings);
  console.log(`${game}\n\n${ladderTable(plan, levels, results, ratings)}\n`);
  for (const upset of trivialUpsets(plan, levels, results)) console.log(upset);
}

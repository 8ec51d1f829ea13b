// Prints the module that lists the balanced openings. See docs/games/reversi.md.
// npx tsx tools/reversi/openings/make.ts [SEED] [COUNT]
import { progressBar } from '../../../src/cli/io/output.ts';
import { Engine } from '../../../src/games/reversi/kernel/engine.ts';
import { levelOpenings } from './choose.ts';

const [seed = '1', countText = '800'] = process.argv.slice(2);
const count = Number(countText);
if (!Number.isInteger(count) || count < 1) {
  console.error(`COUNT takes a whole number from 1, not “${countText}”.`);
  process.exit(2);
}

const progress = progressBar(count);
const gaps: number[] = [];
let last = 0;
for (const number of levelOpenings(await Engine.start(), seed)) {
  gaps.push(number - last);
  last = number;
  progress.advance();
  if (gaps.length === count) break;
}
progress.finish();

console.log(`// Made by tools/reversi/openings/make.ts with seed ${seed}. Records draw from this list, so it never changes.

/** The numbers of the balanced openings, each as its distance from the one before. */
export const GAPS: readonly number[] = [${gaps.join(', ')}];`);

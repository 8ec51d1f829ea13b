// Searches a sample of the balanced openings more deeply than they were chosen.
// npx tsx tools/reversi/openings/verify.ts [DEPTH] [SAMPLE]
import { fastRandom, shuffled } from '../../../src/core/rules/random.ts';
import { BALANCED_COUNT, balancedOpening } from '../../../src/games/reversi/balanced.ts';
import { Engine } from '../../../src/games/reversi/kernel/engine.ts';
import { leadAt } from './choose.ts';

const [depth = 24, sample = 100] = process.argv.slice(2).map(Number);
const engine = await Engine.start();
const all = Array.from({ length: BALANCED_COUNT }, (_, index) => balancedOpening(index));
const leads = shuffled(all, fastRandom('verify'))
  .slice(0, sample)
  .map(({ discs }) => leadAt(engine, discs, depth));

const mean = (values: readonly number[]): string =>
  (values.reduce((sum, value) => sum + value) / values.length).toFixed(2);
const sizes = leads.map(Math.abs);
console.log(`${leads.length} openings at depth ${depth}: Black leads by ${mean(leads)} discs on average.`);
console.log(`Either side's lead is ${mean(sizes)} on average, and at most ${Math.max(...sizes).toFixed(2)}.`);
for (const margin of [1.5, 2, 3])
  console.log(`Within ${margin}: ${sizes.filter((size) => size <= margin).length}`);

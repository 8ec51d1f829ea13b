// Tunes the solver's weights on randomly dealt boards by an evolution strategy, and prints them.
// npx tsx bench/clear-out/tune.ts [--from WEIGHTS.json] [--width N] [--pairs N] [--rate X] [--seed S]
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fastRandom, fraction } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import type { Board } from '../../src/games/clear-out/board.ts';
import { loadBeam } from '../../src/games/clear-out/kernel/beam.ts';
import { stages, traits, varied, type Weights } from '../../src/games/clear-out/kernel/styles.ts';
import { randomStandardBoard } from './boards.ts';

const { values: flags } = parseArgs({
  options: {
    from: { type: 'string' },
    width: { type: 'string', default: '40' },
    pairs: { type: 'string', default: '2000' },
    rate: { type: 'string', default: '0.02' },
    seed: { type: 'string', default: 'tuning' },
  },
});
const random = fastRandom(flags.seed);
const beam = await loadBeam();
const pairs = Number(flags.pairs);
/** Roughly how much two sweeps of one board differ by chance. */
const SCORE_NOISE = 700;

type Trait = (typeof traits)[number];

function weightsFrom(weight: (trait: Trait, stage: number) => number): Weights {
  const entries = traits.map((trait) => [trait, stages.map((_, stage) => weight(trait, stage))]);
  return Object.fromEntries(entries);
}

function blend(first: Weights, firstShare: number, second: Weights, secondShare: number): Weights {
  return weightsFrom(
    (trait, stage) => firstShare * itemAt(first[trait], stage) + secondShare * itemAt(second[trait], stage),
  );
}

function strideOf(trait: Trait): number {
  if (trait.endsWith('Promise')) return 0.2;
  if (trait === 'lastOfAColour') return 150;
  return /(islands|stranded|^stacks|bridges)/i.test(trait) ? 30 : 10;
}

/** Half of a nudge is shared by all the stages of a trait, since they tend to move together. */
function randomNudge(): Weights {
  const unit = (): number => (2 * fraction(random) - 1) * Math.sqrt(1.5);
  const shared = new Map(traits.map((trait) => [trait, unit()]));
  return weightsFrom((trait) => strideOf(trait) * ((shared.get(trait) ?? 0) + unit()));
}

function scoreOf(board: Board, weights: Weights): number {
  return (
    beam(board, { goal: 'points', width: Number(flags.width), style: { ...varied, weights } }).line?.score ??
    0
  );
}

let weights: Weights = flags.from ? JSON.parse(readFileSync(flags.from, 'utf8')) : varied.weights;
let average = weights;
let total = 0;
for (let pair = 1; pair <= pairs; pair++) {
  const board = randomStandardBoard(random);
  const nudge = randomNudge();
  const up = scoreOf(board, blend(weights, 1, nudge, 1));
  const down = scoreOf(board, blend(weights, 1, nudge, -1));
  weights = blend(weights, 1, nudge, (Number(flags.rate) * (up - down)) / SCORE_NOISE);
  const share = 1 / Math.min(pair, pairs / 5);
  average = blend(average, 1 - share, weights, share);
  total += up + down;
  if (pair % 500 > 0) continue;
  console.error(`${pair} pairs: mean ${Math.round(total / 1000)}`);
  total = 0;
}
console.log(
  JSON.stringify(weightsFrom((trait, stage) => Number(itemAt(average[trait], stage).toPrecision(3)))),
);

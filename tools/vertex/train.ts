// Trains an estimate behind the Vertex expert and coach, and rewrites its weights.
// npx tsx tools/vertex/train.ts chancy|steady: for the hands of `classic` and `duel`, or for those of `summit`.
// Fitted value iteration: the network plays itself, and learns for each position what one turn of search says.
import { writeFileSync } from 'node:fs';
import { opponent } from '../../src/core/rules/game.ts';
import { fastRandom, fraction, pick, shuffled } from '../../src/core/rules/random.ts';
import { itemAt } from '../../src/core/rules/result.ts';
import { APEX, RED } from '../../src/games/vertex/board.ts';
import { dealHand, type Hand, handSize } from '../../src/games/vertex/hand.ts';
import { classic, duel, summit, type VertexOptions, vertex } from '../../src/games/vertex/rules.ts';
import { predict, UNITS } from '../../src/games/vertex/search/estimate.ts';
import { describer, featureCount, powersOn, SPRINT } from '../../src/games/vertex/search/features.ts';
import { type Field, fieldOf, holds, placesOn, withChipOn } from '../../src/games/vertex/search/field.ts';
import { playOut, type Style } from '../../src/games/vertex/search/habits.ts';
import { Search } from '../../src/games/vertex/search/search.ts';

interface Course {
  readonly presets: readonly VertexOptions[];
  readonly gamesARound: number;
  readonly mostTurns: number;
  /** Whom the network plays. */
  readonly rivals: readonly Style[];
}

const courses: Readonly<Record<string, Course>> = {
  // Two planners may wait each other out at length, which teaches little.
  chancy: {
    presets: [classic, duel],
    gamesARound: 1200,
    mostTurns: 16,
    rivals: ['planner', 'racer', 'collector'],
  },
  // Here the wait is the game, so it is played to its end, and mostly between planners.
  steady: {
    presets: [summit],
    gamesARound: 600,
    mostTurns: Infinity,
    rivals: ['planner', 'planner', 'planner', 'racer', 'collector'],
  },
};

const name = process.argv[2] ?? '';
const course = Object.hasOwn(courses, name) ? courses[name] : undefined;
if (!course) throw new Error(`Name the estimate to train: ${Object.keys(courses).join(' or ')}`);
const { presets, gamesARound, mostTurns, rivals } = course;

// The layout that `predict` reads.
const FEATURES = featureCount(itemAt(presets, 0));
const PER_UNIT = FEATURES + 2;
const SPRINT_WEIGHT = UNITS * PER_UNIT;
const WEIGHTS = SPRINT_WEIGHT + 2;

const ROUNDS = 24;
const ROUNDS_REMEMBERED = 5;
const BATCHES_A_ROUND = 5000;
const BATCH = 32;
/** One turn in so many is played at random, since the coach must also judge what poor play leads to. */
const STRAY_ONE_IN = 8;
const BREADTH = { width: 2, followed: 2, margin: 0.03 };

interface Example {
  readonly features: Float64Array;
  readonly chance: number;
}

const random = fastRandom('training');
const weights = Float64Array.from({ length: WEIGHTS }, (_, index) =>
  index % PER_UNIT === FEATURES + 1 || index >= SPRINT_WEIGHT ? 0 : (fraction(random) - 0.5) * 0.6,
);
weights[SPRINT_WEIGHT] = 3;

function playAtRandom(start: Field, seat: number, hand: Hand): Field {
  const chips = Array.from({ length: handSize(hand) }, (_, chip) => chip < hand.wild);
  return chips.reduce((field, wild) => {
    const places = placesOn(field, seat, wild);
    return places.length > 0 ? withChipOn(field, pick(places, random), seat) : field;
  }, start);
}

function examplesOfOneGame(): Example[] {
  const opening = vertex.setUp(pick(presets, random), random);
  const styles = shuffled<Style>(['planner', pick(rivals, random)], random);
  const setting = { ...opening, styles };
  const search = new Search(setting, weights);
  const describe = describer(setting);
  const examples: Example[] = [];
  let field = fieldOf(opening.chips);
  for (let seat = RED; examples.length < mostTurns; seat = opponent(seat)) {
    const features = new Float64Array(FEATURES);
    if (holds(field, opponent(seat), APEX) || !describe(field, seat, features)) break;
    examples.push({ features, chance: search.chanceBeforeDeal(field, seat, [BREADTH]) });
    const hand =
      examples.length === 1 ? opening.hand : dealHand(setting, powersOn(field, seat, setting.powers), random);
    const style = itemAt(styles, seat);
    if (style !== 'planner') field = playOut(style, field, seat, hand, setting.powers);
    else if (random.below(STRAY_ONE_IN) === 0) field = playAtRandom(field, seat, hand);
    else field = pick(search.candidates(field, seat, hand, BREADTH), random).field;
  }
  return examples;
}

const active = new Float64Array(UNITS);
const gradient = new Float64Array(WEIGHTS);
const momentum = new Float64Array(WEIGHTS);
const variance = new Float64Array(WEIGHTS).fill(1e-3);

function add(index: number, slope: number): void {
  gradient[index] = (gradient[index] ?? 0) + slope;
}

/** Adds the slope of one example's cross-entropy to `gradient`. */
function blame({ features, chance }: Example): void {
  const error = (predict(weights, features, active) - chance) / BATCH;
  add(SPRINT_WEIGHT, error * itemAt(features, SPRINT));
  add(SPRINT_WEIGHT + 1, error);
  for (let unit = 0, at = 0; unit < UNITS; unit++, at += PER_UNIT) {
    const activation = active[unit] ?? 0;
    const flatness = 1 - Math.abs(activation);
    const inner = error * (weights[at + FEATURES + 1] ?? 0) * flatness * flatness;
    for (let index = 0; index < FEATURES; index++) add(at + index, inner * (features[index] ?? 0));
    add(at + FEATURES, inner);
    add(at + FEATURES + 1, error * activation);
  }
}

/** One step of Adam. */
function descend(rate: number): void {
  for (let index = 0; index < WEIGHTS; index++) {
    const slope = gradient[index] ?? 0;
    const mean = 0.9 * (momentum[index] ?? 0) + 0.1 * slope;
    const spread = 0.999 * (variance[index] ?? 0) + 0.001 * slope * slope;
    momentum[index] = mean;
    variance[index] = spread;
    weights[index] = (weights[index] ?? 0) - (rate * mean) / (Math.sqrt(spread) + 1e-8);
  }
  gradient.fill(0);
}

const rounds: Example[][] = [];
for (let round = 1; round <= ROUNDS; round++) {
  const fresh = Array.from({ length: gamesARound }, examplesOfOneGame).flat();
  const squares = fresh.map(({ features, chance }) => (predict(weights, features, active) - chance) ** 2);
  const error = Math.sqrt(squares.reduce((sum, square) => sum + square) / fresh.length);
  console.log(`Round ${round}: off by ${(100 * error).toFixed(2)} points on ${fresh.length} new positions`);
  rounds.push(fresh);
  const examples = rounds.slice(-ROUNDS_REMEMBERED).flat();
  for (let batch = 0; batch < BATCHES_A_ROUND; batch++) {
    for (let count = 0; count < BATCH; count++) blame(pick(examples, random));
    descend(0.008 * (1.02 - round / ROUNDS) * (1.05 - batch / BATCHES_A_ROUND));
  }
}

const lines = Array.from({ length: Math.ceil(WEIGHTS / 16) }, (_, line) =>
  Array.from(weights.subarray(16 * line, 16 * (line + 1)), (weight) => Number(weight.toFixed(3))).join(', '),
);
writeFileSync(
  new URL(`../../src/games/vertex/search/${name}-weights.ts`, import.meta.url),
  `// Written by tools/vertex/train.ts, in the layout that estimate.ts describes.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a weight may look like a constant by chance
// biome-ignore format: sixteen to a line
export const weights = Float64Array.of(
  ${lines.join(',\n  ')},
);
`,
);

import { GROUPED } from './likeness';
import { CLEARING_BONUS, FAR } from './position';
import { describe, TRAITS, Trait, trait } from './traits';

// A network with one hidden layer, in rows of 32 floats: a row for each trait, the biases, then the output weights.
const ROW = 128;
export const NETWORK = memory.data((Trait.Count + 2) * ROW, 16);

/** The points that 1 from the network stands for. It grows with the stakes, so that one network fits all boards. */
export function stakes(): f32 {
  const first = trait(Trait.FirstStock);
  const second = trait(Trait.SecondStock);
  return f32(CLEARING_BONUS + first * first + second * second);
}

/** What the network corrects: most of the commonest colour goes in one group, and some of the second. */
export function ruleOfThumb(): f32 {
  const first = trait(Trait.FirstStock);
  const second = trait(Trait.SecondStock);
  return f32(0.7) * f32(first * first) + f32(0.2) * f32(second * second);
}

/** A guess at the points still to come. */
export function worthOf(position: usize): f32 {
  describe(position);
  if (!v128.any_true(v128.or(v128.load(GROUPED), v128.load(GROUPED, FAR)))) {
    return trait(Trait.Tiles) === 0 ? f32(CLEARING_BONUS) : 0;
  }
  return ruleOfThumb() + stakes() * runNetwork();
}

/** How easy the board looks to empty, whatever the points. */
export function tidinessOf(position: usize): f32 {
  describe(position);
  const lone = trait(Trait.FirstLone) + trait(Trait.SecondLone) + trait(Trait.RestLone);
  const upright = trait(Trait.FirstUpright) + trait(Trait.SecondUpright) + trait(Trait.RestUpright);
  const hopeless = trait(Trait.SecondHopeless) + trait(Trait.RestHopeless);
  return f32(upright - 2 * lone - hopeless - 4 * trait(Trait.Stranded));
}

function addScaled(sum: v128, address: usize, scale: v128): v128 {
  return f32x4.add(sum, f32x4.mul(v128.load(address), scale));
}

function rectified(sum: v128): v128 {
  return f32x4.pmax(sum, f32x4.splat(0));
}

/** The eight sums are spelled out so that they stay in registers. */
function runNetwork(): f32 {
  const biases = NETWORK + Trait.Count * ROW;
  let sum0 = v128.load(biases, 0);
  let sum1 = v128.load(biases, 16);
  let sum2 = v128.load(biases, 32);
  let sum3 = v128.load(biases, 48);
  let sum4 = v128.load(biases, 64);
  let sum5 = v128.load(biases, 80);
  let sum6 = v128.load(biases, 96);
  let sum7 = v128.load(biases, 112);
  for (let name = 0; name < Trait.Count; name++) {
    const amount = f32x4.convert_i32x4_s(v128.load32_splat(TRAITS + 4 * name));
    const row = NETWORK + name * ROW;
    sum0 = f32x4.add(sum0, f32x4.mul(v128.load(row, 0), amount));
    sum1 = f32x4.add(sum1, f32x4.mul(v128.load(row, 16), amount));
    sum2 = f32x4.add(sum2, f32x4.mul(v128.load(row, 32), amount));
    sum3 = f32x4.add(sum3, f32x4.mul(v128.load(row, 48), amount));
    sum4 = f32x4.add(sum4, f32x4.mul(v128.load(row, 64), amount));
    sum5 = f32x4.add(sum5, f32x4.mul(v128.load(row, 80), amount));
    sum6 = f32x4.add(sum6, f32x4.mul(v128.load(row, 96), amount));
    sum7 = f32x4.add(sum7, f32x4.mul(v128.load(row, 112), amount));
  }
  let output = f32x4.splat(0);
  output = addScaled(output, biases + ROW + 0, rectified(sum0));
  output = addScaled(output, biases + ROW + 16, rectified(sum1));
  output = addScaled(output, biases + ROW + 32, rectified(sum2));
  output = addScaled(output, biases + ROW + 48, rectified(sum3));
  output = addScaled(output, biases + ROW + 64, rectified(sum4));
  output = addScaled(output, biases + ROW + 80, rectified(sum5));
  output = addScaled(output, biases + ROW + 96, rectified(sum6));
  output = addScaled(output, biases + ROW + 112, rectified(sum7));
  return f32x4.extract_lane(output, 0) + f32x4.extract_lane(output, 1) + f32x4.extract_lane(output, 2) + f32x4.extract_lane(output, 3);
}

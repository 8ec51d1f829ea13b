import type { Seat } from '../../../core/rules/game.ts';
import { describer, featureCount, type Setting, SPRINT } from './features.ts';
import type { Field } from './field.ts';

/** The chance that a side wins when it is about to be dealt a hand, judged without looking ahead. */
export type Estimator = (field: Field, seat: Seat) => number;

export const UNITS = 24;

/**
 * A network of one hidden layer. Each unit has a weight for every feature, a bias and a share in the result.
 * After the units come the weight of the sprint and a last bias. Activations are left in `active`, for training.
 */
export function predict(weights: Float64Array, features: Float64Array, active: Float64Array): number {
  const count = features.length;
  const last = weights.length - 1;
  let logOdds = (weights[last - 1] ?? 0) * (features[SPRINT] ?? 0) + (weights[last] ?? 0);
  for (let unit = 0, at = 0; unit < UNITS; unit++, at += count + 2) {
    let sum = weights[at + count] ?? 0;
    for (let index = 0; index < count; index++) sum += (weights[at + index] ?? 0) * (features[index] ?? 0);
    const activation = sum / (1 + Math.abs(sum));
    active[unit] = activation;
    logOdds += activation * (weights[at + count + 1] ?? 0);
  }
  return 1 / (1 + Math.exp(-logOdds));
}

const active = new Float64Array(UNITS);

export function estimator(weights: Float64Array, setting: Setting): Estimator {
  const describe = describer(setting);
  const features = new Float64Array(featureCount(setting));
  return (field, seat) => (describe(field, seat, features) ? predict(weights, features, active) : 1);
}

import { fraction, type Random } from '../../src/core/random.ts';

export const HIDDEN = 32;

/**
 * The kernel's network, with Adam to train it. It learns on standardised traits, and `export` folds
 * the standardisation into the weights. Rows: one for each trait, the biases, the output weights.
 */
export class Learner {
  private readonly weights: Float32Array;
  private readonly gradient: Float32Array;
  private readonly momentum: Float32Array;
  private readonly energy: Float32Array;
  private readonly inputs: Float32Array;
  private readonly sums = new Float32Array(HIDDEN);
  private readonly means: readonly number[];
  private readonly spreads: readonly number[];
  private steps = 0;

  constructor(samples: readonly (readonly number[])[], random: Random) {
    const traits = [...(samples[0] ?? []).keys()];
    const mean = (of: (sample: readonly number[]) => number): number =>
      samples.reduce((sum, sample) => sum + of(sample), 0) / samples.length;
    this.means = traits.map((trait) => mean((sample) => sample[trait]));
    this.spreads = traits.map((trait) => Math.sqrt(mean((sample) => (sample[trait] - this.means[trait]) ** 2)));
    const size = (traits.length + 2) * HIDDEN;
    this.weights = Float32Array.from({ length: size }, () => 0.3 * (fraction(random) - 0.5));
    this.weights.fill(0, size - HIDDEN);
    this.gradient = new Float32Array(size);
    this.momentum = new Float32Array(size);
    this.energy = new Float32Array(size);
    this.inputs = new Float32Array(traits.length + 1).fill(1);
  }

  /** Adds one example to the gradient of the squared error. */
  observe(traits: readonly number[], target: number): void {
    const { weights, gradient, inputs, sums } = this;
    const outputs = inputs.length * HIDDEN;
    for (let trait = 0; trait < traits.length; trait++) {
      inputs[trait] = (traits[trait] - this.means[trait]) / this.spreads[trait];
    }
    let error = -target;
    for (let unit = 0; unit < HIDDEN; unit++) {
      let sum = 0;
      for (let row = 0; row < inputs.length; row++) sum += weights[row * HIDDEN + unit] * inputs[row];
      sums[unit] = sum;
      if (sum > 0) error += sum * weights[outputs + unit];
    }
    for (let unit = 0; unit < HIDDEN; unit++) {
      if (sums[unit] <= 0) continue;
      gradient[outputs + unit] += error * sums[unit];
      const blame = error * weights[outputs + unit];
      for (let row = 0; row < inputs.length; row++) gradient[row * HIDDEN + unit] += blame * inputs[row];
    }
  }

  step(rate: number): void {
    const { weights, gradient, momentum, energy } = this;
    const pace = rate * Math.sqrt(1 - 0.999 ** ++this.steps);
    for (let index = 0; index < weights.length; index++) {
      momentum[index] += 0.1 * (gradient[index] - momentum[index]);
      energy[index] += 0.001 * (gradient[index] ** 2 - energy[index]);
      weights[index] -= (pace * momentum[index]) / (Math.sqrt(energy[index]) + 1e-8);
    }
    gradient.fill(0);
  }

  export(network: Float32Array): void {
    const biases = this.means.length * HIDDEN;
    network.set(this.weights);
    for (let index = 0; index < biases; index++) {
      const trait = Math.floor(index / HIDDEN);
      network[index] /= this.spreads[trait];
      network[biases + (index % HIDDEN)] -= network[index] * this.means[trait];
    }
  }
}

export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly stderr: number;
}

export function estimate(samples: readonly number[]): Estimate {
  const count = samples.length;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / count;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, stderr: count > 1 ? Math.sqrt(squares / (count - 1) / count) : 0 };
}

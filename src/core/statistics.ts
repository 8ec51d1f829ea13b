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

/** For samples taken two by two on the same deal, where the luck of one is not independent of the other's. */
export function estimateInPairs(samples: readonly number[]): Estimate {
  const pairs = Math.ceil(samples.length / 2);
  const { mean, stderr } = estimate(samples);
  if (pairs < 2) return { mean, stderr };
  let squares = 0;
  for (let first = 0; first < samples.length; first += 2) {
    squares += samples.slice(first, first + 2).reduce((sum, sample) => sum + sample - mean, 0) ** 2;
  }
  return { mean, stderr: Math.sqrt((squares * pairs) / (pairs - 1)) / samples.length };
}

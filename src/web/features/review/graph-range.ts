/** The figures at the bottom and the top of the graph. For two seats, `even` is in the middle. */
export function graphRange(
  evaluations: readonly number[],
  even: number,
  seats: number,
): { readonly low: number; readonly high: number } {
  if (seats === 1) return { low: Math.min(even, ...evaluations), high: Math.max(even, ...evaluations) };
  // An `even` above zero is that of a chance, where a point or two must not look like a collapse.
  const reach = Math.max(even / 2, ...evaluations.map((evaluation) => Math.abs(evaluation - even))) || 1;
  return { low: even - reach, high: even + reach };
}

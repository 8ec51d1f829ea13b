/** Runs a function of an author's. It is called deep in a search, often in a worker, so a fault must say whose it is. */
export function callPart<Answer>(part: string, game: string, call: () => Answer): Answer {
  try {
    return call();
  } catch (cause) {
    throw new Error(`\`${part}\` of ${game} threw: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}

/** Another thread, which hands a job to the game's `help` and gives back the answer. */
export type Helper = <Answer>(job: object) => Promise<Answer>;

/** What a search may use beside its own thread. */
export interface Threads {
  readonly helpers?: readonly Helper[] | undefined;
}

/** Does a job for each item, in order, each as soon as one of the workers is free. The first failure ends it. */
export async function spread<Worker, Item>(
  workers: readonly Worker[],
  items: Iterable<Item>,
  job: (worker: Worker, item: Item) => Promise<void>,
): Promise<void> {
  // All draw on one generator, which closes when any of them throws.
  const waiting = (function* () {
    yield* items;
  })();
  await Promise.all(
    workers.map(async (worker) => {
      for (const item of waiting) await job(worker, item);
    }),
  );
}

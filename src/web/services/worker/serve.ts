import { answererFor } from '../../../catalogue/answers.ts';
import type { Catalogue } from '../../../catalogue/entry.ts';
import { answerCalls } from '../../../core/workers/calls.ts';
import { clientOf, spareCores } from './web-worker.ts';

/** Runs bots and coaches for the page. Call it from a worker's entry file. */
export function answerBotCalls(catalogue: Catalogue): void {
  // Copies of this worker, which start when a search first calls them and end with it.
  const copies = Array.from({ length: spareCores() - 1 }, () =>
    clientOf(() => new Worker(location.href, { type: 'module' })),
  );
  const listener = answerCalls(answererFor(catalogue, copies), postMessage);
  addEventListener('message', ({ data }) => listener(data));
}

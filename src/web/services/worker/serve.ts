import { answererFor } from '../../../catalogue/answers.ts';
import type { Catalogue } from '../../../catalogue/entry.ts';
import type { BotRequest } from '../../../catalogue/questions.ts';
import { answerCalls } from '../../../core/workers/calls.ts';
import { clientOf, spareCores } from './web-worker.ts';

/** Runs bots and coaches for the page. Call it from a worker's entry file. */
export function answerBotCalls(catalogue: Catalogue): void {
  // Copies of this worker, which start when a search first calls them and end with it.
  const copies = Array.from({ length: spareCores() - 1 }, () =>
    clientOf(() => new Worker(location.href, { type: 'module' })),
  );
  const answer = answererFor(catalogue, copies);
  const listener = answerCalls(
    (request: BotRequest) =>
      answer(request).catch((fault) => {
        // The page tells the player only that the coach failed. An author needs the cause.
        if (request.kind === 'hint' || request.kind === 'judge') console.error(fault);
        throw fault;
      }),
    postMessage,
  );
  addEventListener('message', ({ data }) => listener(data));
}

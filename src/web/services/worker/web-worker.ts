import type { BotRequest } from '../../../catalogue/questions.ts';
import { clamp } from '../../../core/rules/numbers.ts';
import { WorkerClient } from '../../../core/workers/client.ts';

/** Each worker has tables of its own, and a phone has little memory. */
const MOST_WORKERS = 7;

/** How many workers may think at once. One core is left to the page. */
export function spareCores(): number {
  return clamp(navigator.hardwareConcurrency - 1, 1, MOST_WORKERS);
}

export function clientOf(createWorker: () => Worker): WorkerClient<BotRequest> {
  return new WorkerClient((receive) => {
    const worker = createWorker();
    worker.onmessage = ({ data }) => receive(data);
    worker.onerror = ({ message = 'The worker cannot be started.' }) => receive({ fault: message });
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  });
}

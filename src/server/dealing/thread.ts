import { Worker } from 'node:worker_threads';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { WorkerClient, WorkerTimeout } from '../../core/workers/client.ts';
import type { ThreadRequest } from './deal.ts';

const IDLE_MS = 60_000;

export function threadClient<Request extends object>(entry: URL): WorkerClient<Request> {
  return new WorkerClient((receive) => {
    const thread = new Worker(entry)
      .on('message', receive)
      .on('error', ({ message }) => receive({ fault: message }));
    return { post: (request) => thread.postMessage(request), stop: () => void thread.terminate() };
  });
}

/** A thread that deals. It starts when it is needed, and ends when idle or stuck. */
export class DealingThread {
  private readonly client: WorkerClient<ThreadRequest>;
  private idle: NodeJS.Timeout | undefined;

  constructor(entry: URL) {
    this.client = threadClient(entry);
  }

  async ask<Answer>(request: ThreadRequest, timeoutMs: number): Promise<Result<Answer>> {
    clearTimeout(this.idle);
    try {
      const answer = await this.client.call<Answer>(request, { timeoutMs });
      this.idle = setTimeout(() => this.close(), IDLE_MS).unref();
      return ok(answer);
    } catch (error) {
      if (error instanceof WorkerTimeout) return refuse({ code: 'set-up-too-costly' });
      throw error;
    }
  }

  close(): void {
    clearTimeout(this.idle);
    this.client.stop();
  }
}

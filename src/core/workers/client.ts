import type { WorkerMessage } from './calls.ts';
import { Queue } from './queue.ts';

/** A running web worker, thread or process. */
export interface WorkerHandle {
  post(request: object): void;
  stop(): void;
}

/** Starts a worker that runs `answerCalls`. Its crash is reported as a fault. */
export type StartWorker = (receive: (message: WorkerMessage) => void) => WorkerHandle;

export interface CallLimits {
  readonly cancelled?: AbortSignal;
  /** Counted from when the worker is ready. */
  readonly timeoutMs?: number;
}

export class WorkerTimeout extends Error {}

const START_LIMIT_MS = 45_000;

/**
 * Calls a worker, one request at a time, and starts it when it is needed. A search hears no messages, so a call
 * that fails, is cancelled or runs late ends the worker. Comlink and its kind leave all of that to their caller.
 */
export class WorkerClient<Request extends object> {
  private readonly start: StartWorker;
  private readonly queue = new Queue();
  private worker: WorkerHandle | undefined;
  private receive: ((message: WorkerMessage) => void) | undefined;

  constructor(start: StartWorker) {
    this.start = start;
  }

  call<Answer>(request: Request, limits: CallLimits = {}): Promise<Answer> {
    return this.queue.run(() => this.exchange(request, limits)) as Promise<Answer>;
  }

  /** Starts the worker ahead of its first call. */
  prepare(): void {
    this.running();
  }

  /** A call under way fails. */
  stop(): void {
    const { worker, receive } = this;
    this.worker = undefined;
    this.receive = undefined;
    worker?.stop();
    receive?.({ fault: 'The worker was stopped.' });
  }

  private exchange(request: Request, { cancelled, timeoutMs }: CallLimits): Promise<unknown> {
    cancelled?.throwIfAborted();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => this.stop();
    return new Promise((resolve, reject) => {
      const allow = (ms: number | undefined): void => {
        clearTimeout(timer);
        if (ms !== undefined)
          timer = setTimeout(() => reject(new WorkerTimeout('The worker does not answer.')), ms);
      };
      this.receive = (message) => {
        if (message === 'ready') allow(timeoutMs);
        else if ('answer' in message) resolve(message.answer);
        else reject(new Error(message.fault));
      };
      allow(this.worker ? timeoutMs : START_LIMIT_MS);
      cancelled?.addEventListener('abort', stop);
      this.running().post(request);
    })
      .catch((error: unknown) => {
        this.stop();
        throw error;
      })
      .finally(() => {
        clearTimeout(timer);
        cancelled?.removeEventListener('abort', stop);
        this.receive = undefined;
      });
  }

  private running(): WorkerHandle {
    if (this.worker) return this.worker;
    const worker = this.start((message) => {
      // One that was stopped may still have a last word on its way. One that dies idle is replaced.
      if (this.worker !== worker) return;
      if (this.receive) this.receive(message);
      else if (message !== 'ready') this.stop();
    });
    this.worker = worker;
    return worker;
  }
}

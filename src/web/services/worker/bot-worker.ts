import type { BotRequest, Questions } from '../../../catalogue/questions.ts';
import { freshSeed } from '../../../core/match/seed.ts';
import type { Game } from '../../../core/rules/game.ts';
import type { WorkerClient } from '../../../core/workers/client.ts';
import { clientOf } from './web-worker.ts';

const ATTEMPTS = 3;
/** A worker that the browser has killed says nothing, so silence for this long counts as a crash. */
const SILENCE_MS = 45_000;

const flags = new WeakMap<AbortSignal, Int32Array>();

/** Chromium lets a busy worker run on for two seconds after it is ended. A search can watch this instead. */
function flagOf(cancelled: AbortSignal): Int32Array | undefined {
  // WebKitGTK isolates the page and still gives it no shared memory.
  if (globalThis.crossOriginIsolated && 'SharedArrayBuffer' in globalThis && !flags.has(cancelled)) {
    const flag = new Int32Array(new SharedArrayBuffer(4));
    cancelled.addEventListener('abort', () => Atomics.store(flag, 0, 1));
    flags.set(cancelled, flag);
  }
  return flags.get(cancelled);
}

/** The bots and the coach of one game, in a web worker. */
export class BotWorker {
  private readonly client: WorkerClient<BotRequest>;
  private readonly game: Pick<Game, 'id' | 'version'>;

  constructor(createWorker: () => Worker, game: Pick<Game, 'id' | 'version'>) {
    this.game = game;
    this.client = clientOf(createWorker);
  }

  /** After a crash it asks again, in a new worker. */
  async ask<Kind extends keyof Questions>(
    kind: Kind,
    asked: Questions[Kind]['asked'],
    cancelled: AbortSignal,
  ): Promise<Questions[Kind]['answer']> {
    const { id: game, version: rules } = this.game;
    const flag = flagOf(cancelled);
    const request = { kind, game, rules, randomSeed: freshSeed(), cancelled: flag, ...asked } as BotRequest;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.client.call(request, { cancelled, timeoutMs: SILENCE_MS });
      } catch (fault) {
        if (attempt === ATTEMPTS || cancelled.aborted) throw fault;
      }
    }
  }

  stop(): void {
    this.client.stop();
  }
}

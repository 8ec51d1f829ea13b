import { parentPort } from 'node:worker_threads';
import { answererFor } from '../../catalogue/answers.ts';
import type { Catalogue } from '../../catalogue/entry.ts';
import type { BotRequest } from '../../catalogue/questions.ts';
import { entryFor } from '../../catalogue/versions.ts';
import { type Field, pairSwiss } from '../../clubs/swiss.ts';
import { Match } from '../../core/match/match.ts';
import type { Seed } from '../../core/match/seed.ts';
import { readOptions } from '../../core/rules/options.ts';
import { ok, type Result, refuse } from '../../core/rules/result.ts';
import { answerCalls } from '../../core/workers/calls.ts';

export interface DealRequest {
  readonly game: string;
  readonly rules: number;
  /** Not checked yet: checking can be the costly part. */
  readonly options: object;
  readonly seed: Seed;
}

/** The thread also pairs Swiss rounds, which for a large field is as slow as any deal. */
export type ThreadRequest = DealRequest | Field;

export type Dealt = Result<{ readonly options: object; readonly opening: unknown; readonly ms: number }>;

export function deal(catalogue: Catalogue, request: DealRequest): Dealt {
  const started = performance.now();
  const entry = entryFor(catalogue, request);
  if (!entry.ok) return entry;
  const { game } = entry.value;
  const options = readOptions(game, request.options);
  if (!options.ok) return options;
  if (game.seats(options.value) !== 2) return refuse({ code: 'needs-two-seats' });
  const opening = Match.start(game, options.value, request.seed).state;
  return ok({ options: options.value, opening, ms: performance.now() - started });
}

/** The whole of a thread's entry file. It deals and pairs for the server, and thinks for the commands. */
export function serveDeals(catalogue: Catalogue): void {
  const think = answererFor(catalogue);
  function answer(request: ThreadRequest | BotRequest): unknown {
    if ('randomSeed' in request) return think(request);
    return 'players' in request ? pairSwiss(request) : deal(catalogue, request);
  }
  parentPort?.on(
    'message',
    answerCalls(answer, (message) => parentPort?.postMessage(message)),
  );
}

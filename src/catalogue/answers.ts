import { fastRandom } from '../core/rules/random.ts';
import { unwrap } from '../core/rules/result.ts';
import type { WorkerClient } from '../core/workers/client.ts';
import type { Helper } from '../core/workers/helper.ts';
import { loadBot } from './bots.ts';
import type { Catalogue } from './entry.ts';
import type { BotRequest } from './questions.ts';
import { entryFor } from './versions.ts';

const HINT_MS = 500;

type Answerer = (request: BotRequest) => Promise<unknown>;

/** Makes helpers of workers that answer questions. */
export function helpersFor(
  { game, rules, cancelled }: Pick<BotRequest, 'game' | 'rules' | 'cancelled'>,
  workers: readonly Pick<WorkerClient<BotRequest>, 'call'>[],
): Helper[] {
  return workers.map(
    (worker) => (job) => worker.call({ kind: 'help', game, rules, randomSeed: '', cancelled, job }),
  );
}

/** Answers for the games' bots and coaches, which are kept with whatever tables they have built. */
export function answererFor(
  catalogue: Catalogue,
  workers: readonly Pick<WorkerClient<BotRequest>, 'call'>[] = [],
): Answerer {
  const loaded = new Map<string, Promise<unknown>>();
  function once<Part>(key: string, load: () => Promise<Part>): Promise<Part> {
    if (!loaded.has(key)) loaded.set(key, load());
    return loaded.get(key) as Promise<Part>;
  }

  return async (request) => {
    const entry = unwrap(entryFor(catalogue, request));
    const { cancelled } = request;
    const random = fastRandom(request.randomSeed);
    const stop = cancelled && ((): boolean => Atomics.load(cancelled, 0) > 0);
    if (request.kind === 'help') return (await entry.help?.())?.(request.job as never, stop);
    if (request.kind === 'move') {
      const { level, turn, pastGames } = request;
      const bot = await once(`${request.game}/${request.rules}/${level}`, () => loadBot(entry, level));
      const helpers = helpersFor(request, workers);
      const move = await bot.chooseMove(turn, { random, pastGames, helpers, stop });
      return entry.game.formatMove(move, turn.options);
    }
    if (request.kind === 'targets') {
      const { Match } = await import('../core/match/match.ts');
      return (await entry.targets?.())?.(Match.start(entry.game, request.options, request.seed));
    }
    const coach = entry.coach && (await once(`${request.game}/${request.rules}`, entry.coach.load));
    if (request.kind === 'even') return coach?.even;
    return request.kind === 'hint'
      ? coach?.hint(request.turn, { random, stop, ms: HINT_MS })
      : coach?.judge(request.decision, { random, stop, ms: request.ms });
  };
}

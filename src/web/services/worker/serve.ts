import { loadBot } from '../../../catalogue/bots.ts';
import type { Catalogue } from '../../../catalogue/entry.ts';
import { entryFor } from '../../../catalogue/versions.ts';
import { fastRandom } from '../../../core/rules/random.ts';
import { unwrap } from '../../../core/rules/result.ts';
import { answerCalls } from '../../../core/workers/calls.ts';
import type { BotRequest } from './requests.ts';

const HINT_MS = 500;

const loaded = new Map<string, Promise<unknown>>();

/** Bots and coaches are kept, with whatever tables they have built. */
function once<Part>(key: string, load: () => Promise<Part>): Promise<Part> {
  if (!loaded.has(key)) loaded.set(key, load());
  return loaded.get(key) as Promise<Part>;
}

async function answer(catalogue: Catalogue, request: BotRequest): Promise<unknown> {
  const entry = unwrap(entryFor(catalogue, request));
  const random = fastRandom(request.randomSeed);
  if (request.kind === 'move') {
    const { level, turn, pastGames } = request;
    const bot = await once(`${request.game}/${request.rules}/${level}`, () => loadBot(entry, level));
    return entry.game.formatMove(await bot.chooseMove(turn, { random, pastGames }), turn.options);
  }
  if (request.kind === 'targets') {
    const { Match } = await import('../../../core/match/match.ts');
    return (await entry.targets?.())?.(Match.start(entry.game, request.options, request.seed));
  }
  const coach = entry.coach && (await once(`${request.game}/${request.rules}`, entry.coach.load));
  if (request.kind === 'even') return coach?.even;
  try {
    return await (request.kind === 'hint'
      ? coach?.hint(request.turn, { random, ms: HINT_MS })
      : coach?.judge(request.decision, { random, ms: request.ms }));
  } catch (fault) {
    // The page tells the player only that the coach failed. An author needs the cause.
    console.error(fault);
    throw fault;
  }
}

/** Runs bots and coaches for the page. Call it from a worker's entry file. */
export function answerBotCalls(catalogue: Catalogue): void {
  const listener = answerCalls((request: BotRequest) => answer(catalogue, request), postMessage);
  addEventListener('message', ({ data }) => listener(data));
}

import { Worker } from 'node:worker_threads';
import { afterAll, describe, expect, it } from 'vitest';
import { fastRandom } from '../../../core/rules/random.ts';
import { WorkerClient } from '../../../core/workers/client.ts';
import { deepenApart } from './apart.ts';
import { Engine } from './engine.ts';
import { randomGame } from './plain-play.ts';
import { finalScore, positionAfter } from './positions.ts';
import { deepenTogether } from './together.ts';

const source = (file) => JSON.stringify(new URL(file, import.meta.url).href);
const HELPER = `(async () => {
  const { parentPort } = require('node:worker_threads');
  (await import('tsx/esm/api')).register();
  const { help } = await import(${source('./threads.ts')});
  const { answerCalls } = await import(${source('../../../core/workers/calls.ts')});
  parentPort.on('message', answerCalls(help, (message) => parentPort.postMessage(message)));
})()`;
const threads = [0, 1].map(
  () =>
    new WorkerClient((receive) => {
      const thread = new Worker(HELPER, { eval: true }).on('message', receive);
      return { post: (job) => thread.postMessage(job), stop: () => thread.terminate() };
    }),
);
afterAll(() => {
  for (const thread of threads) thread.stop();
});
const helpers = threads.map((thread) => (job) => thread.call(job));

const engine = await Engine.start();
const random = fastRandom('threads');
const games = Array.from({ length: 12 }, () => randomGame(random)).filter((game) => game.length === 60);

describe.each([
  ['that share memory', deepenTogether],
  ['that do not', deepenApart],
])('threads %s', (_, deepen) => {
  async function analyse(position, limits, team = helpers) {
    engine.forget(1_000_000);
    const analyses = [];
    for await (const analysis of deepen(engine, team, position, limits)) analyses.push(analysis);
    return analyses.at(-1);
  }

  it('solve as one thread does, with a line that bears the score out', async () => {
    let helped = 0;
    for (const [index, game] of games.entries()) {
      const position = game[42];
      const limits = { lines: 1 + (index % 3) };
      const { moves, exact, nodes } = await analyse(position, limits, helpers.slice(index % 2));
      helped += nodes - engine.kernel.nodeCount();
      engine.forget(1_000_000);
      const alone = engine.analyse(position, limits);
      expect(exact).toBe(true);
      expect(moves.map(({ score }) => score)).toEqual(alone.moves.map(({ score }) => score));
      for (const { line, score } of moves)
        expect(finalScore(line.reduce(positionAfter, position).discs, position.mover)).toBe(score);
    }
    expect(helped).toBeGreaterThan(0);
  });

  it('reach the depth asked for, and find about the same score', async () => {
    for (const game of games.slice(0, 4)) {
      const { moves, depth } = await analyse(game[24], { depth: 10 });
      engine.forget(1_000_000);
      expect(depth).toBe(10);
      expect(Math.abs(moves[0].score - engine.analyse(game[24], { depth }).moves[0].score)).toBeLessThan(4);
    }
  });

  it('stop a search that would never end, and are free for the next', async () => {
    let asked = 0;
    expect((await analyse(games[0][10], { nodes: 300_000, stop: () => ++asked > 60 })).exact).toBe(false);
    expect((await analyse(games[0][42], {})).exact).toBe(true);
  });
});

it('a helper that fails ends the search with its error, and frees the others', async () => {
  const failing = () => Promise.reject(new Error('No memory'));
  await expect(deepenTogether(engine, [helpers[0], failing], games[0][40], {}).next()).rejects.toThrow(
    'No memory',
  );
  for await (const { depth } of deepenTogether(engine, helpers, games[0][40], { depth: 1 }))
    expect(depth).toBe(1);
});

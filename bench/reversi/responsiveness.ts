// How long a player waits, and how much memory the engine holds: one game of `expert` against itself,
// with a hint before each move and then a first pass of the review.
import { fastRandom } from '../../src/core/rules/random.ts';
import { BLACK, openingDiscs } from '../../src/games/reversi/board.ts';
import { botWith, settings } from '../../src/games/reversi/bots/ladder.ts';
import { coach } from '../../src/games/reversi/coach/coach.ts';
import { loadEngine } from '../../src/games/reversi/kernel/engine.ts';
import { positionAfter } from '../../src/games/reversi/kernel/positions.ts';
import type { Position } from '../../src/games/reversi/rules.ts';

const FIRST_PASS_MS = 30;
const random = fastRandom(process.argv[2] ?? '1');
const waits = new Map<string, { clock: number; cpu: number }[]>();

async function timed<Value>(name: string, work: () => Value | Promise<Value>): Promise<Value> {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const value = await work();
  const { user, system } = process.cpuUsage(usage);
  waits.set(name, [
    ...(waits.get(name) ?? []),
    { clock: performance.now() - started, cpu: (user + system) / 1000 },
  ]);
  return value;
}

const expert = await timed('Start', () => botWith(settings.expert));
for (let view: Position = { discs: openingDiscs, mover: BLACK }; view.mover !== null; ) {
  const turn = { seat: view.mover, options: {}, view, history: [] };
  await timed('Hint', () => coach.hint(turn, { random }));
  const move = await timed('Move', () => expert.chooseMove(turn, { random }));
  const after: Position = positionAfter(view, move);
  await timed('Review', () => coach.judge({ turn, move, events: [], after }, { random, ms: FIRST_PASS_MS }));
  view = after;
}

for (const [name, times] of waits) {
  const figures = (['clock', 'cpu'] as const).map((kind) => {
    const each = times.map((time) => time[kind]);
    return `${kind} longest ${Math.max(...each).toFixed(0)} ms, total ${each.reduce((sum, ms) => sum + ms).toFixed(0)} ms`;
  });
  console.log(`${name} × ${times.length}: ${figures.join('; ')}`);
}
console.log(
  `Kernel memory: ${((await loadEngine()).kernel.memory.buffer.byteLength / 2 ** 20).toFixed(0)} MB`,
);

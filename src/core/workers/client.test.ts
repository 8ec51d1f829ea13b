import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import { answerCalls } from './calls.ts';
import { WorkerClient, WorkerTimeout } from './client.ts';

const THREAD = `
  const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ${answerCalls}(({ does }) => {
    if (does === 'hang') for (;;);
    if (does === 'crash') process.exit(1);
    if (does === 'throw') throw new Error('No such level');
    return threadId;
  }, (message) => parentPort.postMessage(message)));`;

function threadClient() {
  const client = new WorkerClient((receive) => {
    const thread = new Worker(THREAD, { eval: true })
      .on('message', receive)
      .on('exit', () => receive({ fault: 'Exited' }));
    return { post: (request) => thread.postMessage(request), stop: () => thread.terminate() };
  });
  onTestFinished(() => client.stop());
  return client;
}

test('calls made together are answered by one worker', async () => {
  const client = threadClient();
  const ids = await Promise.all([1, 2, 3].map(() => client.call({})));
  expect(ids).toEqual(new Array(3).fill(expect.any(Number)));
  expect(new Set(ids).size).toBe(1);
});

test.each([
  ['throw', () => ({}), 'No such level'],
  ['crash', () => ({}), 'Exited'],
  ['hang', () => ({ timeoutMs: 50 }), WorkerTimeout],
  ['hang', () => ({ cancelled: AbortSignal.timeout(50) }), 'stopped'],
])('after a %s, the call behind it gets a new worker, case %#', async (does, limits, cause) => {
  const client = threadClient();
  const before = await client.call({});
  const [failing, next] = [client.call({ does }, limits()), client.call({})];
  await expect(failing).rejects.toThrow(cause);
  expect(await next).toBeGreaterThan(before);
});

test('a worker that is prepared starts at once, and stays for the first call', async () => {
  const stops = [];
  let receive = (_message) => {};
  const client = new WorkerClient((given) => {
    receive = given;
    return { post: () => receive({ answer: 42 }), stop: () => stops.push('stop') };
  });
  client.prepare();
  const first = receive;
  receive('ready');
  expect(await client.call({})).toBe(42);
  expect([receive, stops]).toEqual([first, []]);
});

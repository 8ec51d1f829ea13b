import { expect, it } from 'vitest';
import { spread } from './helper.ts';

it('gives each item to the first worker that is free', async () => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const done = [];
  await spread(['slow', 'quick'], [1, 2, 3], async (worker, item) => {
    if (worker === 'slow') await held;
    done.push(`${worker} ${item}`);
    if (item === 3) release();
  });
  expect(done).toEqual(['quick 2', 'quick 3', 'slow 1']);
});

it('starts no more jobs once one has failed', async () => {
  const started = [];
  const all = spread([0, 1], [1, 2, 3, 4], async (_, item) => {
    started.push(item);
    if (item === 1) throw new Error('Broken');
    await new Promise(setImmediate);
  });
  await expect(all).rejects.toThrow('Broken');
  await new Promise(setImmediate);
  expect(started).toEqual([1, 2]);
});

import { expect, it, onTestFinished, vi } from 'vitest';
import { Uptime } from './uptime.ts';

it('stands still while the store cannot be written, and rests when nobody holds it', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = { total: 0, beatAt: -500, broken: false };
  const uptime = new Uptime({
    async beat(longestGap) {
      if (store.broken) throw new Error('full');
      const gap = performance.now() - store.beatAt;
      store.beatAt += gap;
      store.total += gap <= longestGap ? gap : 0;
      return store.total;
    },
  });
  const after = (ms: number) => vi.advanceTimersByTimeAsync(ms).then(() => uptime.now());
  await uptime.hold();
  expect(await after(2500)).toBe(2500);
  store.broken = true;
  expect(await after(1000)).toBe(2000);
  store.broken = false;
  expect(await after(2000)).toBe(3500);
  uptime.release();
  expect(vi.getTimerCount()).toBe(0);
});

import { expect, onTestFinished, test, vi } from 'vitest';
import { AbsenceWatch } from './absences.ts';

test('an absence is told once, and only if it lasts', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const tell = vi.fn();
  const watch = new AbsenceWatch(tell);
  for (const [away, ms] of [
    [true, 100],
    [false, 2000],
    [true, 2000],
    [true, 2000],
    [false, 2000],
  ]) {
    watch.note(1, away);
    vi.advanceTimersByTime(ms);
  }
  expect(tell.mock.calls).toEqual([
    [1, true],
    [1, false],
  ]);
});

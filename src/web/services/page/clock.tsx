import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { clockFace } from '../../../core/wording/clock-face.ts';

const LOW_SECONDS = 10;

interface ClockProps {
  readonly label: string;
  readonly running: boolean;
  /** The milliseconds left now. */
  left(): number;
}

/** A countdown that wakes only when its figure changes. */
export function Clock({ label, running, left }: ClockProps): JSX.Element {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  const ms = Math.max(0, left());
  useEffect(() => {
    if (!running || ms === 0) return;
    const timer = setTimeout(tick, ms % 1000 || 1000);
    return () => clearTimeout(timer);
  });
  const seconds = Math.ceil(ms / 1000);
  return (
    <span class={seconds <= LOW_SECONDS ? 'clock low' : 'clock'} role="timer">
      <span class="spoken-only">{label} </span>
      {clockFace(seconds)}
    </span>
  );
}

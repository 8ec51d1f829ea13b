import type { JSX } from 'preact';
import { useEffect, useReducer } from 'preact/hooks';
import { clockFace } from '../../../core/wording/clock-face.ts';
import './stopwatch.css';

interface StopwatchProps {
  readonly label: string;
  readonly running: boolean;
  /** What there is to beat. */
  readonly target: string | undefined;
  /** The milliseconds spent by now. */
  spent(): number;
}

/** A clock that counts up, and wakes only when its figure changes. */
export function Stopwatch({ label, running, target, spent }: StopwatchProps): JSX.Element {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  const ms = spent();
  useEffect(() => {
    if (!running) return;
    const timer = setTimeout(tick, 1000 - (spent() % 1000));
    return () => clearTimeout(timer);
  });
  return (
    <span class="stopwatch">
      <span class="clock" role="timer">
        <span class="spoken-only">{label} </span>
        {clockFace(Math.floor(ms / 1000))}
      </span>
      {target && <span>{target}</span>}
    </span>
  );
}

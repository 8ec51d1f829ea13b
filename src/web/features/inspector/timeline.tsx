import type { JSX } from 'preact';
import { Button } from '../../../ui/button.tsx';
import type { IconName } from '../../../ui/icon.tsx';

interface TimelineProps {
  readonly depth: number;
  readonly last: number;
  readonly place: string;
  /** From the slider, which speaks for itself. */
  onDepth(depth: number): void;
  onStep(depth: number): void;
}

export function Timeline({ depth, last, place, onDepth, onStep }: TimelineProps): JSX.Element {
  const step = (icon: IconName, label: string, to: number): JSX.Element => (
    <Button
      {...{ icon, label }}
      iconOnly
      repeats
      look="quiet"
      disabled={to === depth || to < 0 || to > last}
      onClick={() => onStep(to)}
    />
  );
  return (
    <div class="inspector-timeline slider">
      {step('first', 'To the start', 0)}
      {step('back', 'Step back', depth - 1)}
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={place}
        min={0}
        max={last}
        value={depth}
        onInput={(event) => onDepth(event.currentTarget.valueAsNumber)}
      />
      {step('next', 'Step forward', depth + 1)}
      {step('first', 'To the present', last)}
    </div>
  );
}

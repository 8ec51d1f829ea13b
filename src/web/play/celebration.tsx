import type { JSX } from 'preact';
import { useLinger } from '../../ui/motion.ts';

const PIECES = 28;
const FALL_MS = 1600;
/** Turning by this part of a circle spreads any number of pieces evenly. */
const GOLDEN = 0.618034;

/** A short burst of paper, which takes no press and is gone afterwards. */
export function Confetti(): JSX.Element | null {
  if (!useLinger(true, FALL_MS)) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        <i key={piece} style={{ '--across': piece / (PIECES - 1) - 0.5, '--mix': (piece * GOLDEN) % 1 }} />
      ))}
    </div>
  );
}

/** Gold for a win, and silver for a `shared` one. The headline says as much. */
export function Medal({ shared }: { readonly shared: boolean }): JSX.Element {
  return (
    <svg class={shared ? 'medal shared' : 'medal'} viewBox="0 0 48 56" aria-hidden="true">
      <path class="medal-ribbon" d="M7 1h13l10 22-12 5zM41 1H28L18 23l12 5z" />
      <circle cx="24" cy="37" r="17" />
      <path
        class="medal-sign"
        d={
          shared
            ? 'M16 31h16v4H16zM16 39h16v4H16z'
            : 'M24 26l3.2 6.9 7.5 1-5.5 5.2 1.4 7.4-6.6-3.6-6.6 3.6 1.4-7.4-5.5-5.2 7.5-1z'
        }
      />
    </svg>
  );
}

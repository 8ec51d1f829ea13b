import type { JSX } from 'preact';
import { useApp } from '../app-context.ts';
import type { Stars } from '../storage/tries.ts';

/** An outline, filled with `--star`. */
export function StarIcon({ kind = '' }: { readonly kind?: string }): JSX.Element {
  return (
    <svg class={`star ${kind}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 2.5l2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
    </svg>
  );
}

/** Three stars: gold for those that count, and silver for more that came with help or on a later try. */
export function StarRow({ stars: { counted, best } }: { readonly stars: Stars }): JSX.Element {
  const { text } = useApp();
  const label = best > counted ? text.starsLater({ stars: best, counted }) : text.stars({ stars: best });
  return (
    <span class="stars" role="img" aria-label={label}>
      {[0, 1, 2].map((star) => (
        <StarIcon key={star} kind={star < counted ? 'gold' : star < best ? 'silver' : ''} />
      ))}
    </span>
  );
}

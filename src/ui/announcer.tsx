import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SENTENCES_KEPT = 8;

const announced = signal<readonly { readonly number: number; readonly sentence: string }[]>([]);

/** Says something to a screen reader. Each sentence is a new node, so a repeated one is spoken again. */
export function announce(sentence: string): void {
  if (!sentence) return;
  const earlier = announced.peek();
  const number = (earlier.at(-1)?.number ?? 0) + 1;
  announced.value = [...earlier.slice(1 - SENTENCES_KEPT), { number, sentence }];
}

export function Announcer(): JSX.Element {
  return (
    <div class="spoken-only" role="log" aria-live="polite" aria-relevant="additions">
      {announced.value.map(({ number, sentence }) => (
        <p key={number}>{sentence}</p>
      ))}
    </div>
  );
}

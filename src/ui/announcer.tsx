import { signal } from '@preact/signals';
import type { JSX } from 'preact';

const SENTENCES_KEPT = 8;

let spoken = 0;
const announced = signal<readonly { readonly number: number; readonly sentence: string }[]>([]);

/** Says something to a screen reader. Each sentence is a new node, so a repeated one is spoken again. */
export function announce(sentence: string): void {
  if (!sentence) return;
  announced.value = [...announced.peek().slice(1 - SENTENCES_KEPT), { number: ++spoken, sentence }];
}

/** Empties the log, which a screen reader can browse, before another person takes the device. */
export function forgetAnnounced(): void {
  announced.value = [];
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

import { computed, signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

export const PRODUCT = 'Gridhall';

/** An online match that is not on screen needs the player now. */
export const awaitedElsewhere = signal(false);

/** The way to a game that is not on screen, for which a club has paired the player. */
export const pairedElsewhere = signal<string | undefined>(undefined);

const needed = computed(() => awaitedElsewhere.value || pairedElsewhere.value !== undefined);

export function useTitle(title: string | undefined): void {
  useEffect(
    () =>
      needed.subscribe((awaited) => {
        document.title = `${awaited ? '● ' : ''}${title ? `${title} · ` : ''}${PRODUCT}`;
      }),
    [title],
  );
}

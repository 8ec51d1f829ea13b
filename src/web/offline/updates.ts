import { effect, signal } from '@preact/signals';
import { route } from '../navigation.ts';
import { unsaved } from '../storage/library.ts';
import { TAKE_OVER } from './messages.ts';

/** The first screen loads and paints before the rest of the app is fetched for offline use. */
const HEAD_START_MS = 1000;

/** Keeps the whole app on the device. A new version waits until the player is in the hall, in the only open tab. */
export async function keepOffline(serviceWorker: string): Promise<void> {
  // Over plain HTTP browsers offer no service workers, and the app simply needs its server.
  if (!('serviceWorker' in navigator)) return;
  await new Promise((resume) => setTimeout(resume, HEAD_START_MS));
  const registration = await navigator.serviceWorker.register(serviceWorker).catch(() => undefined);
  if (!registration) return;

  const waiting = signal(registration.waiting);
  function watchInstall(): void {
    registration?.installing?.addEventListener('statechange', () => {
      waiting.value = registration.active && registration.waiting;
    });
  }
  watchInstall();
  registration.addEventListener('updatefound', watchInstall);

  effect(() => {
    const resting = /^#?\/?$/.test(route.value.fragment) && unsaved.value.size === 0;
    if (!resting || !waiting.value) return;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    waiting.value.postMessage(TAKE_OVER);
  });
}

import { effect, signal } from '@preact/signals';
import { parseRoute } from '../services/links.ts';
import { route } from '../services/navigation.ts';
import { unsaved } from '../services/storage/library.ts';
import { readyOffline } from '../services/storage/persistence.ts';
import { OFFLINE_MARK } from './offline-mark.ts';
import { TAKE_OVER } from './take-over.ts';

/** A request that crosses the take-over, such as for the tab's icon, makes Chromium put it off for minutes. */
const QUIET_MS = 2000;

/** Acts each time that the page has fetched nothing for a while, until the returned function is called. */
function whenQuiet(act: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function wait(): void {
    clearTimeout(timer);
    timer = setTimeout(act, QUIET_MS);
  }
  const fetches = new PerformanceObserver(wait);
  fetches.observe({ type: 'resource' });
  wait();
  return () => {
    fetches.disconnect();
    clearTimeout(timer);
  };
}

/** Keeps the whole app on the device. A new version waits until the player is in the hall, in the only open tab. */
export function keepOffline(): void {
  // Only a build with the Vite plugin has one.
  const serviceWorker = document.querySelector<HTMLMetaElement>(`meta[name=${OFFLINE_MARK}]`)?.content ?? '';
  // Over plain HTTP browsers offer no service workers, and the app simply needs its server.
  if (!serviceWorker || !('serviceWorker' in navigator)) return;

  void navigator.serviceWorker.ready.then(() => {
    readyOffline.value = true;
  });
  const waiting = signal<ServiceWorker | null>(null);
  async function fetchLatest(): Promise<void> {
    const registration = await navigator.serviceWorker.register(serviceWorker);
    function watchInstall(): void {
      waiting.value = registration.active && registration.waiting;
      if (registration.installing) registration.installing.onstatechange = watchInstall;
    }
    registration.onupdatefound = watchInstall;
    watchInstall();
    await registration.update();
  }

  // An installed app is seldom loaded afresh, and one lost file undoes a download, so each return is another chance.
  function tryFetching(): void {
    if (!document.hidden && navigator.onLine) fetchLatest().catch(() => undefined);
  }
  addEventListener('online', tryFetching);
  document.addEventListener('visibilitychange', tryFetching);
  tryFetching();

  effect(() => {
    const resting = parseRoute(route.value.fragment).name === '' && unsaved.value.size === 0;
    const next = waiting.value;
    if (!resting || !next) return undefined;
    navigator.serviceWorker.oncontrollerchange = () => location.reload();
    return whenQuiet(() => next.postMessage(TAKE_OVER));
  });
}

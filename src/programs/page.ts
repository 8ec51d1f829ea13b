import { catalogue } from '../games/catalogue.ts';
import { startApp } from '../web/app/app.tsx';
import workerUrl from './worker.ts?worker&url';

// The class is set by scripts/vite/old-browsers.ts, which has then said why nothing starts.
if (!document.documentElement.matches('.too-old')) {
  startApp({ catalogue, createWorker: () => new Worker(workerUrl, { type: 'module' }) });
}

import { catalogue } from '../games/catalogue.ts';
import { startApp } from '../web/app.tsx';
import { keepOffline } from '../web/offline/updates.ts';
import workerUrl from './worker.ts?worker&url';

startApp({ catalogue, createWorker: () => new Worker(workerUrl, { type: 'module' }) });
if (import.meta.env.PROD) void keepOffline('./sw.js');

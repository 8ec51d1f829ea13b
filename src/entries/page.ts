import { catalogue } from '../games/catalogue.ts';
import { startApp } from '../web/app.tsx';

startApp({
  catalogue,
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
});

import { catalogue } from '../games/catalogue.ts';
import { startApp } from '../web/app/app.tsx';
import { language } from '../web/services/settings.ts';
import workerUrl from './worker.ts?worker&url';

// The class is set by scripts/vite/old-browsers.ts, which has then said why nothing starts.
if (!document.documentElement.matches('.too-old')) {
  startApp({ catalogue, createWorker: () => new Worker(workerUrl, { type: 'module' }) });
  // scripts/vite/manifests.ts writes one for each language.
  language.subscribe((code) =>
    document
      .querySelector('link[rel=manifest]')
      ?.setAttribute('href', code === 'en' ? './manifest.webmanifest' : `./manifest.${code}.webmanifest`),
  );
}

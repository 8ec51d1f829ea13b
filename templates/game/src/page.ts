import { startApp } from 'gridhall/app';
import { games } from './games.ts';

startApp(games, () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

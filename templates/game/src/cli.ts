import { runCommandLine } from 'gridhall/cli';
import { games } from './games.ts';

await runCommandLine(games, { webRoot: 'dist' });

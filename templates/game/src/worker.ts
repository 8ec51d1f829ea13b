import { serveBots } from 'gridhall/worker';
import { games } from './games.ts';

serveBots(games);

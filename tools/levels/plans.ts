import { fileURLToPath } from 'node:url';
import type { Plan } from '../../src/cli/rating/plan.ts';
import { jewelsTrivial } from './trivial/jewels.ts';
import { reversiTrivial } from './trivial/reversi.ts';
import { seaBattleTrivial } from './trivial/sea-battle.ts';
import { trailsTrivial } from './trivial/trails.ts';
import { vertexTrivial } from './trivial/vertex.ts';

export const plans: Readonly<Record<string, Plan>> = {
  reversi: {
    presets: ['standard'],
    trivial: reversiTrivial,
    games: { below: 600, twoBelow: 100, trivial: 40 },
    byLevel: {
      'strong-2': { below: 540, twoBelow: 0, trivial: 10 },
      'strong-3': { below: 540, twoBelow: 0, trivial: 10 },
      'strong-4': { below: 480, twoBelow: 0, trivial: 4 },
      'strong-5': { below: 480, twoBelow: 0, trivial: 2 },
      'strong-6': { below: 300, twoBelow: 0, trivial: 2 },
      'strong-7': { below: 200, twoBelow: 0, trivial: 2 },
      expert: { below: 120, twoBelow: 0, trivial: 10 },
    },
    ms: 250,
  },
  'sea-battle': {
    presets: ['classic', 'no-touch', 'russian'],
    trivial: seaBattleTrivial,
    games: { below: 600, twoBelow: 100, trivial: 60 },
    byLevel: {
      casual: { below: 600, twoBelow: 100, trivial: 300 },
      expert: { below: 600, twoBelow: 100, trivial: 300 },
    },
    ms: 5,
  },
  vertex: {
    presets: ['summit', 'duel', 'classic'],
    trivial: vertexTrivial,
    games: { below: 1000, twoBelow: 400, trivial: 400 },
    ms: 5,
  },
  jewels: {
    presets: ['duel'],
    trivial: jewelsTrivial,
    games: { below: 600, twoBelow: 60, trivial: 40 },
    byLevel: { expert: { below: 600, twoBelow: 0, trivial: 10 } },
    ms: 5,
  },
  trails: { presets: ['race'], trivial: trailsTrivial, games: { below: 800, twoBelow: 200, trivial: 100 } },
};

export function resultsFile(game: string): string {
  return fileURLToPath(new URL(`./results/${game}.json`, import.meta.url));
}

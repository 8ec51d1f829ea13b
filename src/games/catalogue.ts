import type { Catalogue } from '../catalogue/entry.ts';
import { clearOutEntry } from './clear-out/entry.ts';
import { jewelsEntry } from './jewels/entry.ts';
import { reversiEntry } from './reversi/entry.ts';
import { seaBattleEntry } from './sea-battle/entry.ts';
import { trailsEntry } from './trails/entry.ts';
import { vertexEntry } from './vertex/entry.ts';

export const catalogue: Catalogue = [
  seaBattleEntry,
  reversiEntry,
  vertexEntry,
  jewelsEntry,
  clearOutEntry,
  trailsEntry,
];

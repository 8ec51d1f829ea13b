import type { Random } from '../../core/rules/random.ts';
import { GAPS } from './balanced-list.ts';
import { numberedOpening, type Opening } from './opening.ts';

export const BALANCED_COUNT = GAPS.length;

export function balancedOpening(index: number): Opening {
  return numberedOpening(GAPS.slice(0, index + 1).reduce((sum, gap) => sum + gap));
}

export function drawOpening(random: Random): Opening {
  return balancedOpening(random.below(BALANCED_COUNT));
}

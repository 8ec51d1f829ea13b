import { fastRandom } from '../../../src/core/rules/random.ts';
import { itemAt } from '../../../src/core/rules/result.ts';
import { BLACK, type Discs, hasMove } from '../../../src/games/reversi/board.ts';
import type { Engine } from '../../../src/games/reversi/kernel/engine.ts';
import { numberedOpening } from '../../../src/games/reversi/opening.ts';
import { canonical } from './symmetry.ts';

/** An opening passes if a search to `depth` finds neither side more than `margin` discs ahead. */
export interface Sieve {
  readonly depth: number;
  readonly margin: number;
}

/** The last decides. Those before it save time. */
export const SIEVES: readonly Sieve[] = [
  { depth: 8, margin: 3.5 },
  { depth: 14, margin: 2 },
  { depth: 20, margin: 1.5 },
];

const FIRST_NUMBERS = 1_000_000;

/** Black's lead in discs. A cold table makes it depend on nothing but the position. */
export function leadAt(engine: Engine, discs: Discs, depth: number): number {
  engine.forget(2 ** (depth + 8));
  return itemAt(engine.analyse({ discs, mover: BLACK }, { depth }).moves, 0).score;
}

/** The numbers of level openings, rising from a seeded start. No two lead to the same position, however it is turned. */
export function* levelOpenings(engine: Engine, seed: string, sieves = SIEVES): Generator<number> {
  const seen = new Set<Discs>();
  for (let number = fastRandom(seed).below(FIRST_NUMBERS); ; number++) {
    const { discs } = numberedOpening(number);
    const key = canonical(discs);
    if (seen.has(key) || !hasMove(discs, BLACK)) continue;
    seen.add(key);
    if (sieves.every(({ depth, margin }) => Math.abs(leadAt(engine, discs, depth)) <= margin)) yield number;
  }
}
